"""Writes window.png and lantern.png beside this file. Needs only Python 3."""

import math
import struct
import zlib
from pathlib import Path


def write_png(name, width, height, color_at):
    def chunk(tag, data):
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))

    rows = b"".join(
        b"\0" + bytes(round(255 * c) for x in range(width) for c in color_at(x + 0.5, y + 0.5))
        for y in range(height)
    )
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    Path(__file__).with_name(name).write_bytes(b"\x89PNG\r\n\x1a\n" + header + body)


def saturate(x):
    return max(0, min(1, x))


def window(x, y):
    """Three by three panes, with coloured ones in the corners."""
    (column, u), (row, v) = divmod(x - 19, 30), divmod(y - 19, 30)
    if not (0 <= column < 3 and 0 <= row < 3):
        return 0, 0, 0
    tints = {(0, 0): (1, 0.45, 0.4), (2, 0): (0.45, 0.7, 1), (0, 2): (0.55, 1, 0.6), (2, 2): (1, 0.8, 0.3)}
    clear = saturate((14 - max(abs(u - 15), abs(v - 15))) / 2)
    return [clear * c for c in tints.get((column, row), (1, 1, 1))]


def lantern(x, y):
    """Four by four holes in each face of the cross."""
    if x // 64 != 1 and y // 64 != 1:
        return 0, 0, 0
    hole = saturate((5.5 - math.hypot(x % 16 - 8, y % 16 - 8)) / 2)
    return [0.25 + 0.75 * hole] * 3


write_png("window.png", 128, 128, window)
write_png("lantern.png", 256, 192, lantern)
