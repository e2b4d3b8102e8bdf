"""QR codes, press colours, bookmarks and cutting machines, as other people's programs find them."""

import json
import math
import re
from pathlib import Path

import ezdxf
import pytest
from PIL import Image, ImageCms, ImageDraw
from shell import assert_clean, build, listed, run

PRESS = "/usr/share/color/icc/ghostscript/default_cmyk.icc"
SRGB, LAB = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
RELATIVE = ImageCms.Intent.RELATIVE_COLORIMETRIC
THEMES = Path(__file__).parents[2] / "templates" / "themes"


@pytest.mark.parametrize("theme", listed(1))
@pytest.mark.parametrize(
    "text", ["https://ada.example/book?a=1&b=2", "Zoë ★ Иван", "0 magic words " * 55]
)
def test_zbar_scans_the_code_on_the_contact_card(theme, text):
    card = f"theme = '{theme}'\nqr = '{text.strip()}'\ncontact = ['The Great Ada']"
    Path("deck.toml").write_text(f"parts = ['contact']\n[set]\n[card]\n{card}", encoding="utf-8")
    run("pdftoppm", "-r", "200", "-gray", "-singlefile", build("deck")["files"][0]["path"], "card")
    assert run("zbarimg", "--quiet", "--raw", "--nodbus", "card.pgm").strip() == text.strip()


def test_qpdf_finds_a_bookmark_for_each_act():
    booklet = build("show")["files"][1]["path"]
    assert_clean(booklet)
    outlines = json.loads(run("qpdf", "--json", "--json-key=outlines", booklet))["outlines"]
    marks = {mark["title"]: mark["destpageposfrom1"] for mark in outlines}
    for title in "Written in the Stars", "The Ten Charms", "The Lie Detector":
        page = str(marks[title])
        assert title in run("pdftotext", "-f", page, "-l", page, booklet, "-")


def plates(line, dpi):
    pdf = build(f"{line} --set print.inks=cmyk")["files"][0]["path"]
    run("gs", "-q", "-sDEVICE=tiff32nc", f"-r{dpi}", "-o", "ink-%d.tif", pdf)
    return [Image.open(file).copy() for file in sorted(Path().glob("ink-*.tif"))]


def converted(picture, source, target, mode):
    return ImageCms.profileToProfile(picture, source, target, RELATIVE, mode)


def lab(picture, profile, place=(0, 0)):
    light, *axes = (
        band.getpixel(place) for band in converted(picture, profile, LAB, "LAB").split()
    )
    return [light / 2.55, *(axis - 128 for axis in axes)]


def printed_as_a_back(file):
    line = f"set --set parts=cards --paper card --set print.sides=long-edge --set card.back={file}"
    return plates(line, 100)[1]


@pytest.mark.parametrize("theme", ["classic", "plain", "playroom", "large-print"])
def test_black_text_is_the_black_plate_alone(theme):
    page = plates(f"calculator --set parts=cheat-card --paper card --set card.theme={theme}", 300)[
        0
    ]
    dark = [(count, inks) for count, inks in page.getcolors(1 << 20) if inks[3] > 180]
    assert max(dark)[1] == (0, 0, 0, 255)


def test_the_themes_colours_proof_closely_where_the_press_can_reach_them():
    files = " ".join(file.read_text(encoding="utf-8") for file in THEMES.glob("*.toml"))
    reached = 0
    for colour in sorted(set(re.findall(r"#[0-9a-f]{6}", files))):
        wanted = Image.new("RGB", (1, 1), colour)
        best = converted(wanted, SRGB, PRESS, "CMYK")
        if math.dist(lab(wanted, SRGB), lab(best, PRESS)) > 4:
            continue
        reached += 1
        shapes = (
            f'<rect width="25" height="35" fill="{colour}"/><circle cx="12.5" cy="17.5" r="1"/>'
        )
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 25 35">{shapes}</svg>'
        Path("back.svg").write_text(svg)
        back = printed_as_a_back("back.svg")
        assert math.dist(lab(wanted, SRGB), lab(back, PRESS, (120, 80))) <= 5, colour
    assert reached >= 15


def test_a_dark_picture_stays_smooth():
    ramp = Image.radial_gradient("L").resize((900, 1260))
    flat = ramp.point(lambda _: 16)
    Image.merge("RGB", (flat, flat, ramp.point(lambda y: 10 + y // 6))).save("back.png")
    back = printed_as_a_back("back.png")
    column = [lab(back.crop((120, y, 121, y + 1)), PRESS) for y in range(40, 310, 3)]
    assert max(map(math.dist, column, column[1:])) < 2.5


def test_a_cricut_gets_pictures_that_are_clear_wherever_it_must_cut():
    report = build("windows --set print.cutter=cricut")
    cuts = build("windows --paper card --set print.cut_file=dxf -o cuts/")["files"]
    outlines = [
        ezdxf.readfile(file["path"]).modelspace() for file in cuts if file["format"] == "dxf"
    ]
    for card, cut in zip(report["cards"][:6], outlines, strict=False):
        sheet = Image.open(card["file"])
        dpi = sheet.info["dpi"][0]
        assert sheet.width / dpi <= 6.75 and sheet.height / dpi <= 9.25
        alpha = sheet.getchannel("A")
        assert alpha.getbbox() == (0, 0, *sheet.size) and alpha.getpixel((0, 0)) == 0
        x, y, width, height = (card[key] * dpi / 25.4 for key in ("x", "y", "width", "height"))
        inside = alpha.crop((x + 15, y + 15, x + width - 15, y + height - 15))
        clear = sum(inside.histogram()[:128]) * (25.4 / dpi) ** 2
        windows = sorted(ezdxf.math.area(line.points()) for line in cut.query("POLYLINE"))[:-1]
        assert windows and clear == pytest.approx(sum(windows), rel=0.02)
    assert f"{sheet.width / dpi:.3f} in" in " ".join(report["notes"])


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_a_silhouette_gets_its_marks_and_cuts_in_register(paper, width, height):
    report = build(
        f"windows --set print.cutter=silhouette --paper {paper} --set card.theme=midnight"
    )
    run("pdftoppm", "-r", "254", "-gray", "-singlefile", report["files"][0]["path"], "sheet")
    ink = Image.open("sheet.pgm").point(lambda grey: 255 * (grey < 128))
    right, foot = round(width * 10) - 100, round(height * 10) - 100
    square = [(100, 100, 150, 150)]
    top_right = [(right - 200, 100, right, 105), (right - 5, 100, right, 300)]
    foot_left = [(100, foot - 5, 300, foot), (100, foot - 200, 105, foot)]
    bars = square + top_right + foot_left
    for x0, y0, x1, y1 in bars:
        assert ink.crop((x0 + 1, y0 + 1, x1 - 1, y1 - 1)).getextrema() == (255, 255)
    for x0, y0, x1, y1 in bars:
        ImageDraw.Draw(ink).rectangle((x0 - 2, y0 - 2, x1 + 2, y1 + 2), 0)
    for x0, y0, x1, y1 in bars:
        assert ink.crop((x0 - 29, y0 - 29, x1 + 29, y1 + 29)).getbbox() is None
    lines = ezdxf.readfile(report["files"][1]["path"]).modelspace().query("POLYLINE")
    boxes = [ezdxf.math.BoundingBox(line.points()) for line in lines]
    for card in (card for card in report["cards"] if card["page"] == 1):
        corner = card["x"], height - card["y"] - card["height"], 0
        [outline] = [box for box in boxes if box.extmin.distance(corner) < 0.02]
        assert outline.size.xyz == pytest.approx((card["width"], card["height"], 0), abs=0.02)
    assert "As-Is" in " ".join(report["notes"])
