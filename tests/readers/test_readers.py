"""Other people's programs read what an installed Trickpress writes, in an empty folder.

Run by .ci/run, with TRICKPRESS naming the binary.
"""

import json
import re
import tomllib
from pathlib import Path

import ezdxf
import jsonschema
import pytest
from PIL import Image, ImageChops, ImageFilter
from shell import TRICKPRESS, assert_clean, build, listed, run

# An OpenType font with CFF outlines, which no bundled font has.
CFF_FONT = "/usr/share/fonts/opentype/urw-base35/P052-Bold.otf"


@pytest.mark.parametrize("template", listed(0))
def test_every_template_is_clean_and_fits_the_schema(template):
    assert_clean(build(template)["files"][0]["path"])
    everything = "parts=cards,instructions,cheat-card,cheat-sheet,worksheet,box"
    line = f"{template} --copies 1 --paper a3 --set print.sides=short-edge --set {everything}"
    assert_clean(build(line)["files"][0]["path"])
    run(TRICKPRESS, "new", template)
    deck = tomllib.loads(Path(f"{template}.toml").read_text())
    jsonschema.validate(deck, json.loads(run(TRICKPRESS, "schema")))


@pytest.mark.parametrize("look", [f"theme={theme}" for theme in listed(1)] + [f"font={CFF_FONT}"])
def test_the_trick_works_from_the_text_that_poppler_extracts(look):
    report = build(f"calculator --set card.{look} --set calculator.order=shuffled")
    pdf, cards = report["files"][0]["path"], []
    assert_clean(pdf)
    for card in report["cards"][:6]:
        x, y, w, h = (str(round(card[key] * 10)) for key in ("x", "y", "width", "height"))
        crop = ["-r", "254", "-x", x, "-y", y, "-W", w, "-H", h, "-l", "1"]
        words = run("pdftotext", "-layout", *crop, pdf, "-").split()
        cards.append([int(word) for word in words if word.isdigit()])
    assert all(sum(card[0] for card in cards if n in card) == n for n in range(1, 64))
    for text in run("pdftotext", pdf, "-"), run("mutool", "draw", "-q", "-F", "txt", pdf):
        assert "The Mystery Calculator" in text and "1 + 4 + 32 = 37" in text
        assert "Is your number on this card?" in text


def test_poppler_finds_no_words_in_the_pictures_of_cards():
    pdf = build("calculator --set parts=cheat-sheet")["files"][0]["path"]
    assert run("pdftotext", pdf, "-").count("Is your number on this card?") == 1


@pytest.mark.parametrize("font", ["sans", CFF_FONT])
def test_mupdf_draws_what_our_png_shows(font):
    line = f"set --set card.font={font} --set print.sides=fold"
    build(line)
    build(f"{line} --format png")
    run("mutool", "draw", "-q", "-r", "300", "-o", "mupdf.png", "output/set.pdf", "1")
    ours = Image.open("output/set-01.png").convert("L")
    theirs = Image.open("mupdf.png").convert("L").crop((0, 0, *ours.size))
    blur = ImageFilter.BoxBlur(4)
    assert ImageChops.difference(ours.filter(blur), theirs.filter(blur)).getextrema()[1] < 50


@pytest.mark.parametrize("theme", listed(1))
def test_drivethrucards_gets_cmyk_within_its_ink_limit(theme):
    darkest = Image.radial_gradient("L").resize((900, 1200))
    Image.merge("RGB", (darkest.point(lambda _: 0),) * 2 + (darkest,)).save("dark.png")
    back = "--set card.back=dark.png" if theme == "plain" else ""
    pdf = build(f"set --set print.shop=drivethrucards --set card.theme={theme} {back}")["files"][0][
        "path"
    ]
    assert_clean(pdf)
    run("qpdf", "--qdf", pdf, "plain.pdf")
    assert not re.search(
        rb"\d (rg|RG)\n|DeviceRGB|/SMask|/ExtGState", Path("plain.pdf").read_bytes()
    )
    run("gs", "-q", "-sDEVICE=tiff32nc", "-r100", "-o", "ink-%d.tif", pdf)
    for plates in Path().glob("ink-*.tif"):
        coverage = max(sum(inks) for _, inks in Image.open(plates).getcolors(1 << 20)) / 2.55
        assert 50 < coverage <= 240


def test_ezdxf_finds_the_cards_and_the_folds_where_the_report_says():
    report = build("bracelet --set print.cut_file=dxf --set print.sides=fold")
    drawing = ezdxf.readfile(report["files"][1]["path"])
    assert not drawing.audit().has_errors and drawing.header["$INSUNITS"] == 4
    cards = [card for card in report["cards"] if card["page"] == 1]
    outlines, folds = (drawing.modelspace().query(kind) for kind in ("POLYLINE", "LINE"))
    for outline, fold, front, back in zip(outlines, folds, cards[::2], cards[1::2], strict=True):
        xs, ys = zip(*((point.x, 297 - point.y) for point in outline.points()), strict=True)
        box = front["x"], front["y"], back["x"] + back["width"], back["y"] + back["height"]
        assert outline.is_closed and len(xs) > 20
        assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(box, abs=0.01)
        assert (fold.dxf.start.x, 297 - fold.dxf.start.y) == pytest.approx(
            (back["x"], back["y"]), abs=0.01
        )
        assert (outline.dxf.layer, fold.dxf.layer) == ("CUT", "FOLD")


def test_check_plays_every_hand_of_the_largest_deck():
    proof = json.loads(run(TRICKPRESS, "check", "five-card-124", "--json"))["proof"]
    assert proof == {"cases": 225_150_024, "exhaustive": True}
