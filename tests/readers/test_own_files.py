"""Fonts and pictures of kinds that only other people's tools can make."""

import subprocess
from pathlib import Path

import pytest
from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageFilter
from shell import TRICKPRESS, assert_clean, build, refusal, run

CJK_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
CARDS_ALONE = "--paper card --set parts=cards --set card.theme=plain"


def bars(stem, is_cff=False, letters="I", space=250):
    """A font in which each letter is a round-topped bar, `stem` thousandths of an em wide."""
    builder = FontBuilder(1000, isTTF=not is_cff)
    names = [".notdef", "space", "bar"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(" "): "space"} | {ord(letter): "bar" for letter in letters})
    pens = {name: T2CharStringPen(600, None) if is_cff else TTGlyphPen(None) for name in names}
    pen = pens["bar"]
    pen.moveTo((100, 0))
    pen.lineTo((100, 600))
    pen.qCurveTo((100 + stem // 2, 800), (100 + stem, 600))
    pen.lineTo((100 + stem, 0))
    pen.closePath()
    if is_cff:
        builder.setupCFF("Bars", {}, {name: pens[name].getCharString() for name in names}, {})
    else:
        builder.setupGlyf({name: pens[name].glyph() for name in names})
    metrics = {".notdef": (600, 0), "space": (space, 0), "bar": (200 + stem, 100)}
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder


def first_card(line):
    """As poppler draws it from the PDF, and as our own PNG shows it."""
    pdf = build(f"{CARDS_ALONE} {line}")["files"][0]["path"]
    assert_clean(pdf)
    run("pdftoppm", "-r", "300", "-singlefile", "-png", pdf, "card")
    png = build(f"{CARDS_ALONE} {line} --format png")["files"][0]["path"]
    return [Image.open(name).convert("RGB").crop((0, 0, 1050, 750)) for name in ("card.png", png)]


def assert_alike(one, other):
    blurred = [picture.convert("L").filter(ImageFilter.BoxBlur(4)) for picture in (one, other)]
    assert ImageChops.difference(*blurred).getextrema()[1] < 50


@pytest.mark.parametrize("is_cff", [False, True])
def test_a_variable_font_prints_at_the_weight_of_its_role(is_cff):
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    for weight in 100, 900:
        space.addSourceDescriptor(font=bars(weight // 5, is_cff).font, location={"Weight": weight})
    varLib.build(space)[0].save("variable.otf")
    bars(600 // 5, is_cff).save("bold.otf")
    Path("deck.toml").write_text("title = 'I'\ntext.question = ''\ncalculator.items = 'III, II'")
    cards = {}
    for name in "variable", "bold":
        Path(f"{name}.toml").write_text(f"base = 'plain'\nfonts.numbers = '{name}.otf'")
        cards[name] = first_card(f"deck --set card.theme={name}.toml")
    assert_alike(cards["variable"][0], cards["bold"][0])
    assert_alike(cards["variable"][1], cards["bold"][0])


def test_a_colour_font_is_refused_and_an_emoji_fonts_space_is_not_used():
    Path("deck.toml").write_text("card.font = 'a.ttf'\ncalculator.items = ['🟥', 'two words']")
    font = bars(400, letters="🟥", space=1200)
    font.save("a.ttf")
    subprocess.run([TRICKPRESS, "build", "deck"], capture_output=True, check=True)
    assert "Is your word on this card?" in run("pdftotext", "-layout", "output/deck.pdf", "-")
    font.setupCPAL([[(1.0, 0.0, 0.0, 1.0)]])
    font.setupCOLR({"bar": [("bar", 0)]})
    font.save("a.ttf")
    assert "colour font" in refusal("build deck")


def test_east_asian_names_are_printed_as_typed_and_break_only_at_their_spaces():
    # U+FA19 is a form of U+795E, into which normalising would turn it.
    names = ["\ufa19田", "山田\u3000太郎", "佐々木小次郎", "김민준", "이서연", "さくら", "ハルト"]
    items = ", ".join(f"'{name}'" for name in names)
    Path("deck.toml").write_text(f"card.font = '{CJK_FONT}'\ncalculator.items = [{items}]")
    words = run("pdftotext", "-raw", build(f"deck {CARDS_ALONE}")["files"][0]["path"], "-").split()
    assert {word for name in names for word in name.split()} <= set(words)


def test_a_cmyk_photograph_has_the_colours_of_a_press():
    Image.new("CMYK", (900, 900), (255, 0, 255, 0)).save("green.jpg")
    Path("deck.toml").write_text("calculator.items = [{ name = 'a', image = 'green.jpg' }, 'b']")
    for card in first_card("deck"):
        assert card.getpixel((525, 340)) == pytest.approx((0, 166, 81), abs=6)


def test_a_phones_50_megapixels_build():
    Image.new("RGB", (8160, 6144), "navy").save("large.jpg")
    Path("deck.toml").write_text("calculator.items = [{ name = 'a', image = 'large.jpg' }, 'b']")
    assert first_card("deck")[0].getpixel((525, 340)) == pytest.approx((0, 0, 128), abs=4)
