"""Packs GalmuriMono11.bdf, from the npm package galmuri, into the glyphs that clips are drawn with.

Usage: pack.py GalmuriMono11.bdf > glyphs.bin

Each glyph is 14 big-endian 16-bit words: its code point, its width, and twelve rows from the top,
with the leftmost dot in the lowest bit. They are sorted by code point.
"""

import struct
import sys
from pathlib import Path

SIDE: int = 12
ROWS_ABOVE_BASELINE: int = 11


def pack(entry: str) -> bytes:
    head, bitmap = entry.split("ENDCHAR")[0].split("BITMAP")
    fields = {line.split()[0]: line.split()[1:] for line in head.splitlines()[1:]}
    code, advance = int(fields["ENCODING"][0]), int(fields["DWIDTH"][0])
    _, height, left, bottom = map(int, fields["BBX"])
    if not 0 <= code <= 0xFFFF:
        return b""
    rows = [0] * SIDE
    for y, digits in enumerate(bitmap.split(), ROWS_ABOVE_BASELINE - bottom - height):
        dots = f"{int(digits, 16):0{4 * len(digits)}b}"
        if 0 <= y < SIDE:
            rows[y] = sum(1 << x for x, dot in enumerate(dots, left) if dot == "1" and 0 <= x < SIDE)
    return struct.pack(">14H", code, advance, *rows)


entries: list[str] = Path(sys.argv[1]).read_text(encoding="utf-8").split("STARTCHAR")[1:]
sys.stdout.buffer.write(b"".join(sorted(map(pack, entries))))
