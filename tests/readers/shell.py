"""Runs an installed Trickpress, which TRICKPRESS names, and the programs that read its files."""

import json
import os
import re
import subprocess

TRICKPRESS = os.environ["TRICKPRESS"]


def run(*words):
    """The output of a command that must succeed without a complaint."""
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    # Debian's MuPDF says this of itself, whatever the file.
    complaints = done.stderr.replace("warning: ICC support is not available\n", "")
    assert (done.returncode, complaints) == (0, ""), words
    return done.stdout


def build(line):
    return json.loads(run(TRICKPRESS, "build", *line.split(), "--json"))


def listed(section):
    lines = run(TRICKPRESS, "list").split("\n\n")[section].splitlines()[1:]
    return [line.split()[0] for line in lines]


def refusal(line):
    done = subprocess.run([TRICKPRESS, *line.split()], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    return done.stderr


def assert_clean(pdf):
    assert "No syntax or stream encoding errors" in run("qpdf", "--check", pdf)
    run("pdftoppm", "-r", "20", pdf, "poppler")
    run("pdftops", pdf, "poppler.ps")
    run("mutool", "draw", "-q", "-r", "20", "-o", "mupdf-%d.png", pdf)
    fonts = run("pdffonts", pdf).splitlines()[2:]
    assert fonts and all(re.search("yes +yes +yes", font) for font in fonts)
