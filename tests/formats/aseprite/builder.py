"""Writes .aseprite files for tests, chunk by chunk, after the published specification."""

import zlib
from struct import pack

import numpy as np

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
X_FLIP, Y_FLIP, DIAGONAL_FLIP = 0x8000_0000, 0x4000_0000, 0x2000_0000


def solid(color, width=1, height=1):
    return np.full((height, width, 4), color, np.uint8)


def string(text):
    return pack("<H", len(text.encode())) + text.encode()


def chunk(kind, body):
    return pack("<IH", len(body) + 6, kind) + body


def layer(name="layer", *, flags=1, kind=0, level=0, blend=0, opacity=255):
    tileset_number = pack("<I", 0) if kind == 2 else b""
    body = pack("<6HB3x", flags, kind, level, 0, 0, blend, opacity) + string(name)
    return chunk(0x2004, body + tileset_number)


def _cel(layer, kind, body, x=0, y=0, opacity=255, z=0):
    return chunk(0x2005, pack("<HhhBHh5x", layer, x, y, opacity, kind, z) + body)


def cel(layer, pixels, *, raw=False, size=None, **placing):
    pixels = np.asarray(pixels, np.uint8)
    data = pixels.tobytes() if raw else zlib.compress(pixels.tobytes())
    size = size or (pixels.shape[1], pixels.shape[0])
    return _cel(layer, 0 if raw else 2, pack("<HH", *size) + data, **placing)


def link(layer, frame, **placing):
    return _cel(layer, 1, pack("<H", frame), **placing)


def tilemap(layer, cells, **placing):
    cells = np.array(cells, "<u4")
    masks = pack("<H4I10x", 32, 0x1FFF_FFFF, X_FLIP, Y_FLIP, DIAGONAL_FLIP)
    body = pack("<HH", *cells.shape[::-1]) + masks + zlib.compress(cells.tobytes())
    return _cel(layer, 3, body, **placing)


def tileset(tiles, flags=6):
    tiles = np.asarray(tiles, np.uint8)
    data = zlib.compress(tiles.tobytes())
    header = pack("<3I2Hh14x", 0, flags, len(tiles), tiles.shape[2], tiles.shape[1], 1)
    return chunk(0x2023, header + string("tiles") + pack("<I", len(data)) + data)


def palette(colors, first=0):
    entries = b"".join(pack("<H4B", 1, *color) + string("named") for color in colors)
    last = first + len(colors) - 1
    return chunk(0x2019, pack("<3I8x", last + 1, first, last) + entries)


def old_palette(colors, kind=0x0004, skip=0):
    entries = b"".join(bytes(color[:3]) for color in colors)
    return chunk(kind, pack("<HBB", 1, skip, len(colors)) + entries)


def color_profile(icc):
    return chunk(0x2007, pack("<H14xI", 2, len(icc)) + icc)


def tag(name, first, last, playback=0, repeat=0):
    return pack("<HHBH10x", first, last, playback, repeat) + string(name)


def tags(*listed):
    return chunk(0x2018, pack("<H8x", len(listed)) + b"".join(listed))


def text(words=None):
    return chunk(0x2020, pack("<I", 0) if words is None else pack("<I", 1) + string(words))


def slice_(name, *keys):
    """Each key is (frame, x, y, width, height), and may go on with a pivot."""
    has_pivot = len(keys[0]) == 7
    body = b"".join(pack("<IiiII", *key[:5]) + pack(f"<{len(key) - 5}i", *key[5:]) for key in keys)
    return chunk(0x2022, pack("<3I", len(keys), 2 * has_pivot, 0) + string(name) + body)


def aseprite(*frames, size=(1, 1), depth=32, flags=1, transparent=0, milliseconds=None):
    """Each frame is a list of chunks."""
    body = b""
    for number, chunks in enumerate(frames):
        data = b"".join(chunks)
        duration = milliseconds[number] if milliseconds else 100
        body += pack("<IHHH2xI", len(data) + 16, 0xF1FA, len(chunks), duration, len(chunks)) + data
    fields = len(body) + 128, 0xA5E0, len(frames), *size, depth, flags, 70, transparent
    return pack("<I5HIH8xB99x", *fields) + body
