"""Makes swop.bin, the table from sRGB to press inks, with ArgyllCMS.

Usage: python3 make_table.py SWOP_TR003_coated_3.iccprofile.xml /usr/share/color/argyll/ref/sRGB.icm

The first file is in colord's source, under data/profiles. It holds the measurements of ANSI
CGATS/SWOP TR 003-2007, which may be built on freely so long as that report is named as the source.
"""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

POINTS = 17
# Shops take 240%. This leaves room for rounding.
INK_LIMIT = 236
# Black starts early and rises to the full, which keeps greys neutral and shadows smooth.
BLACK_CURVE = ["-kp", "0", ".1", ".9", "1", ".7"]


def look_up(profile: Path, colours: list[tuple[float, ...]], *options: str) -> list[list[float]]:
    lines = "".join(" ".join(map(str, colour)) + "\n" for colour in colours)
    found = subprocess.check_output(["icclu", "-v0", *options, profile], input=lines, text=True)
    return [[float(value) for value in line.split()] for line in found.splitlines()]


def main(measurements: Path, srgb: Path, folder: Path) -> bytes:
    press, link = folder / "press.icc", folder / "link.icc"
    (folder / "press.ti3").write_text(f"{ElementTree.parse(measurements).findtext('data_ti3')}\n")
    subprocess.check_call(["colprof", "-qm", "-bn", "-l300", "-O", press, folder / "press"])
    linking = [f"-r{POINTS}", "-G", "-ir", f"-l{INK_LIMIT}", *BLACK_CURVE]
    subprocess.check_call(["collink", *linking, srgb, press, link])
    levels = [point / (POINTS - 1) for point in range(POINTS)]
    inks = look_up(link, list(itertools.product(levels, repeat=3)))
    # After the cube, for each level of grey, the tint of black alone that is as light.
    tints = look_up(press, [(0, 0, 0, tint / 255) for tint in range(256)], "-ir", "-pl")
    greys = look_up(srgb, [(level,) * 3 for level in levels], "-ir", "-pl")
    ramp = [min(range(256), key=lambda tint: abs(tints[tint][0] - grey[0])) for grey in greys]
    return bytes([min(255, max(0, round(255 * ink))) for point in inks for ink in point] + ramp)


with tempfile.TemporaryDirectory() as scratch:
    table = main(Path(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
    Path(__file__).with_name("swop.bin").write_bytes(table)
