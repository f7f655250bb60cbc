"""Writes kinds of picture that Pillow cannot, after their published specifications."""

import zlib
from struct import pack

import numpy as np
from PIL import ImageCms

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6


def png(samples, colour_type, depth, **chunks):
    """One row. `samples` has a number or a tuple for each pixel."""

    def chunk(kind, body):
        named = kind.encode() + body
        return pack(">I", len(body)) + named + pack(">I", zlib.crc32(named))

    bits = np.ravel(samples)[:, np.newaxis] >> np.arange(depth)[::-1] & 1
    header = pack(">2I5B", len(samples), 1, depth, colour_type, 0, 0, 0)
    row = zlib.compress(b"\0" + np.packbits(bits).tobytes())
    parts = {"IHDR": header, **chunks, "IDAT": row, "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts.items())


def tga(words, depth, alpha_bits):
    """One row."""
    header = pack("<2xB9x2H2B", 2, len(words), 1, depth, alpha_bits)
    return header + np.array(words, f"<u{depth // 8}").tobytes()


def bmp(words, depth, masks, profile=b""):
    """One row, under a version 5 header."""
    row = np.array(words, f"<u{depth // 8}").tobytes()
    info = pack("<3I2H2I16x4I", 124, len(words), 1, 1, depth, 3, len(row), *masks)
    info += pack("<4s52x2I4x", b"DEBM" if profile else b"BGRs", 124 + len(row), len(profile))
    return pack("<2sI4xI", b"BM", 138 + len(row + profile), 138) + info + row + profile


def srgb_profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def swapping_profile():
    """Its red primary is sRGB's blue, and its blue is sRGB's red."""
    swaps = (b"rXYZ", b"____"), (b"bXYZ", b"rXYZ"), (b"____", b"bXYZ")
    profile = srgb_profile()
    for old, new in swaps:
        profile = profile.replace(old, new)
    return profile


def linear_grey_profile():
    header = pack(">I4xI12s12x4s88x", 160, 0x0210_0000, b"mntrGRAYXYZ ", b"acsp")
    return header + pack(">I4s2I", 1, b"kTRC", 144, 14) + pack(">4s4xIH2x", b"curv", 1, 256)
