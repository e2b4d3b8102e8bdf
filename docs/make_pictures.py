"""Makes the manual's pictures and its gallery page from real output.

Usage, with Pillow installed and trickpress on the PATH: python3 docs/make_pictures.py
"""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

DOCS = Path(__file__).parent
TRICKPRESS = os.environ.get("TRICKPRESS", "trickpress")
TABLE = (226, 222, 212)
GAP = 22


def run(line: str) -> str:
    return subprocess.check_output([TRICKPRESS, *shlex.split(line)], text=True)


def pages(line: str, dpi: int) -> list[Image.Image]:
    """Every page that a command writes, drawn large and then reduced."""
    with tempfile.TemporaryDirectory() as folder:
        run(f"{line} --dpi {2 * dpi} -o {folder}/page.png")
        return [Image.open(file).reduce(2) for file in sorted(Path(folder).glob("*.png"))]


def cards(deck: str, dpi: int, parts: str = "cards") -> list[Image.Image]:
    def rounded(card: Image.Image) -> Image.Image:
        mask = Image.new("L", (4 * card.width, 4 * card.height))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), dpi // 2, fill=255)
        card.putalpha(mask.reduce(4))
        return card

    return [
        rounded(card)
        for card in pages(f"build {deck} --copies 1 --paper card --set parts={parts}", dpi)
    ]


def sheets(deck: str, dpi: int, parts: str = "cheat-sheet") -> list[Image.Image]:
    return pages(f"build {deck} --set parts={parts}", dpi)


def inked(page: Image.Image) -> Image.Image:
    left, top, right, foot = ImageOps.invert(page.convert("L")).getbbox() or (0, 0, *page.size)
    return page.crop((left - 8, top - 8, right + 8, foot + 8))


def arranged(*rows: list[Image.Image]) -> Image.Image:
    """Centred rows of pieces, each with a shadow."""
    widths = [sum(piece.width + GAP for piece in row) + GAP for row in rows]
    heights = [max(piece.height for piece in row) for row in rows]
    table = Image.new("RGB", (max(widths), sum(heights) + GAP * (len(rows) + 1)), TABLE)
    top = GAP
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = (table.width - width) // 2 + GAP
        for piece in (piece.convert("RGBA") for piece in row):
            corner = (left, top + (height - piece.height) // 2)
            shadow = Image.new("L", table.size)
            shadow.paste(70, (corner[0], corner[1] + 2), piece)
            table.paste((40, 36, 30), mask=shadow.filter(ImageFilter.GaussianBlur(3)))
            table.paste(piece, corner, piece)
            left += piece.width + GAP
        top += height + GAP
    return table


def save(name: str, picture: Image.Image) -> None:
    picture.save(DOCS / "pictures" / f"{name}.webp", quality=88, method=6)


def gallery() -> None:
    templates, themes = (
        [line.split(maxsplit=1) for line in section.splitlines()[1:]]
        for section in run("list").split("\n\n")[:2]
    )
    page = (
        "# Gallery\n\n`docs/make_pictures.py` makes this page from real output.\n\n## Templates\n"
    )
    for name, about in templates:
        own = cards(name, 48 if name == "windows" else 76)
        pocket = [] if name in ("windows", "show") else cards(name, 76, "cheat-card")
        shown = [own[0], own[len(own) // 2], own[-1]], pocket[:2]
        left = arranged(*(row for row in shown if row))
        right = arranged(sheets(name, 48)[:1])
        whole = Image.new("RGB", (left.width + right.width, max(left.height, right.height)), TABLE)
        whole.paste(left, (0, (whole.height - left.height) // 2))
        whole.paste(right, (left.width, 0))
        save(f"template-{name}", whole)
        page += f"\n### `{name}`\n\n{about}.\n\n![Its parts](pictures/template-{name}.webp)\n"
    page += "\n## Themes\n"
    for name, about in themes:
        look = f"--set card.theme={name} --set print.sides=long-edge"
        queen = cards(f"set {look}", 90)[6:8]
        save(f"theme-{name}", arranged(cards(f"calculator {look}", 90)[2:4] + queen))
        page += f"\n### `{name}`\n\n{about}.\n\n![Fronts and backs](pictures/theme-{name}.webp)\n"
    (DOCS / "gallery.md").write_text(page)


def illustrations() -> None:
    two_sided = "--set print.sides=long-edge"
    numbers = cards(f"calculator {two_sided}", 118)
    pack = cards("five-card --set print.sides=long-edge", 99)
    top_row = [numbers[0], numbers[2], cards("animals", 118)[0]]
    save("cards", arranged(top_row, [pack[index] for index in (78, 98, 74, 50, 1)]))
    save("bracelet", arranged(sheets("bracelet", 66) + sheets("set", 66)))
    save("mat", arranged(*(sheets("bracelet", 30, "mat")[row : row + 2] for row in (0, 2))))
    save("cheney", arranged(sheets("five-card", 60, "cheat-sheet,notes")))
    save("turned-cards", arranged([sheets(name, 66)[0] for name in ("four-card", "three-card")]))
    save("stacks", arranged(sheets("si-stebbins", 66) + sheets("de-bruijn", 66)))
    save("windows", arranged(cards("windows", 50)[::2]))
    colours = "ternary --set calculator.digits=colors --set calculator.range=1-26"
    balanced = "calculator --set calculator.base=balanced-ternary --set calculator.range=1-40"
    save("codes", arranged([cards(deck, 100)[1] for deck in (colours, balanced, "liar")]))
    duplex = sheets(f"calculator {two_sided} --set calculator.range=1-31", 44, "cards")
    save("sides", arranged(duplex + sheets("calculator --set print.sides=fold", 44, "cards")[:1]))
    save("calibration", arranged(pages("calibrate", 70)))
    save("boxes", arranged(sheets("five-card", 56, "box") + sheets("calculator", 56, "box")))


def occasions() -> None:
    named = (
        "calculator --set names=Ada,Bo --set 'title={name}’s Mystery Cards' --set card.size=mini"
        " --set card.theme=cracker --set 'card.back_text=Merry Christmas, {name}'"
    )
    sides = cards(f"{named} --set print.sides=long-edge", 110)
    nets = [inked(sheets(named, dpi, part)[0]) for dpi, part in ((50, "box"), (90, "slip"))]
    save("names", arranged(sides[:2] + sides[12:14], nets))
    contact = "--set 'card.contact=The Great Ada' --set card.qr=ada.example"
    show = f"show --set card.theme=midnight {contact}"
    pocket = [inked(sheets(show, 70, "cheat-card")[0]), *cards(show, 90, "contact")]
    save("show", arranged(sheets(show, 44, "booklet")[:2], pocket))


gallery()
illustrations()
occasions()
