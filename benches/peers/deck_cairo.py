"""The benchmark job in pycairo. Usage: python3 deck_cairo.py DECKS OUT.pdf"""

import random
import sys

import cairo

MM = 72 / 25.4
W, H, P = 88.9 * MM, 63.5 * MM, 3 * MM
X, Y = (210 * MM - 2 * W) / 2, (297 * MM - 4 * H) / 2


def main(decks: int, out: str) -> None:
    cw, ch = (W - 2 * P) / 8, (H - 2 * P) / 4
    surface = cairo.PDFSurface(out, 210 * MM, 297 * MM)
    c = cairo.Context(surface)
    c.select_font_face("DejaVu Sans")
    c.set_font_size(14)
    base = [[str(v) for v in range(1, 64) if v >> b & 1] for b in range(6)]
    half = {str(v): c.text_extents(str(v)).x_advance / 2 for v in range(1, 64)}
    ends_y, ends_x = (Y - 7 * MM, Y + 4 * H + 2 * MM), (X - 7 * MM, X + 2 * W + 2 * MM)
    marks = [(X + i * W, y, 0.0, 5 * MM) for i in range(3) for y in ends_y]
    marks += [(x, Y + i * H, 5 * MM, 0.0) for i in range(5) for x in ends_x]
    random.seed(1)
    for k in range(6 * decks):
        if k % 8 == 0:
            if k:
                c.show_page()
            for x, y, dx, dy in marks:
                c.move_to(x, y)
                c.rel_line_to(dx, dy)
            c.set_line_width(0.25)
            c.stroke()
            c.set_line_width(0.5)
        x, y, a = X + k % 2 * W + P, Y + k % 8 // 2 * H + P, base[k % 6]
        c.rectangle(x, y, W - 2 * P, H - 2 * P)
        c.stroke()
        for i, s in enumerate(a[:1] + random.sample(a[1:], 31)):
            c.move_to(x + (i % 8 + 0.5) * cw - half[s], y + (i // 8 + 0.5) * ch + 5.1)
            c.show_text(s)
    surface.finish()


main(int(sys.argv[1]), sys.argv[2])
