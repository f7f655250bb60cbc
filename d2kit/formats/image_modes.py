"""Converting Pillow's image modes to 8-bit RGBA, with corrections for what it misreads.

Left alone, Pillow clips grey of more than 8 bits, compares a PNG's transparent colour at the wrong
depth, misreads the alpha bit of a 16-bit TGA, and overlooks that of a BMP and its colour profile.
"""

import io
from struct import Struct
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageChops, ImageFile

# Offsets in the files' headers.
PNG_DEPTH, PNG_COLOR_TYPE = 24, 25
TGA_DEPTH, TGA_DESCRIPTOR = 16, 17
BMP_INFO, BMP_ALPHA_MASK, BMP_COLOR_SPACE = 14, slice(66, 70), slice(70, 74)
BMP_PROFILE = Struct("<126x2I")
ICC_COLOR_SPACE = slice(16, 20)

PNG_GREY_WITH_ALPHA = 4
TGA_ALPHA_BITS = 0x0F
BMP_SHORTEST_INFO_WITH_ALPHA = 56
TIFF_WHITE_IS_ZERO, TIFF_SEPARATE_PLANES = 0, 2


def is_supported(file: Image.Image) -> bool:
    """Return False for signed, 32-bit or floating-point samples, and for 16-bit planar TIFFs."""
    planes = _tiff_tag(file, ExifTags.Base.PlanarConfiguration) == TIFF_SEPARATE_PLANES
    return file.mode not in ("I", "F") and not (planes and _sample_bits(file) > 8)


def icc_profile(file: Image.Image, data: bytes) -> bytes:
    """Return the ICC profile of an image opened from `data`; empty if none suits its mode."""
    profile = file.info.get("icc_profile")
    if file.format == "BMP" and data[BMP_COLOR_SPACE] == b"DEBM":
        offset, size = BMP_PROFILE.unpack_from(data)
        profile = data[BMP_INFO + offset :][:size]
    is_grey = Image.getmodebase(file.mode) == "L" or (
        file.format == "PNG" and data[PNG_COLOR_TYPE] == PNG_GREY_WITH_ALPHA
    )
    spaces = [b"CMYK"] if file.mode == "CMYK" else [b"RGB ", b"GRAY"] if is_grey else [b"RGB "]
    return profile if isinstance(profile, bytes) and profile[ICC_COLOR_SPACE] in spaces else b""


def eight_bit(file: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """Decode a file that was opened from `data` to RGBA, or to CMYK if it is that."""
    alpha = _corrected_alpha(file, data)
    image = _scaled_grey(file) if file.mode.startswith("I;16") else file
    image.load()
    if image.mode not in ("RGBA", "CMYK"):
        image = image.convert("RGBA")
    if alpha is not None:
        image.putalpha(alpha)
    return image


def _scaled_grey(file: Image.Image) -> Image.Image:
    grey = (np.asarray(file) >> (_sample_bits(file) - 8)).astype(np.uint8)
    is_negative = _tiff_tag(file, ExifTags.Base.PhotometricInterpretation) == TIFF_WHITE_IS_ZERO
    return Image.fromarray(~grey if is_negative else grey)


def _corrected_alpha(file: ImageFile.ImageFile, data: bytes) -> Image.Image | int | None:
    """Return the right alpha channel, or None where Pillow's own is right."""
    if file.format == "PNG" and file.mode != "P" and "transparency" in file.info:
        key = np.bitwise_and(file.info["transparency"], 2 ** data[PNG_DEPTH] - 1)
        return Image.fromarray((_png_samples(file, data) != key).any(axis=2))
    if file.format == "TGA" and file.mode == "RGBA":
        alpha, is_declared = file.getchannel("A"), data[TGA_DESCRIPTOR] & TGA_ALPHA_BITS
        if data[TGA_DEPTH] == 16:
            return ImageChops.invert(alpha) if is_declared else 255
        return None if is_declared or alpha.getbbox() else 255  # Some tools do not declare it.
    if file.format == "BMP" and data[BMP_INFO] >= BMP_SHORTEST_INFO_WITH_ALPHA:
        offset, (layout, *rows) = file.tile[0].offset, cast(tuple, file.tile[0].args)
        if layout == "BGR;15" and any(data[BMP_ALPHA_MASK]):
            whole = Image.frombytes("RGBA", file.size, data[offset:], "raw", "BGRA;15", *rows)
            return whole.getchannel("A")
    return None


def _png_samples(file: Image.Image, data: bytes) -> NDArray:
    """Return a grey or RGB PNG's samples as [y, x, channel], at their stored bit depth."""
    depth, samples = data[PNG_DEPTH], np.atleast_3d(np.asarray(file))
    if file.mode == "L":
        return samples >> (8 - depth)
    if file.mode == "RGB" and depth == 16:
        # Pillow keeps the high bytes. Told that they come second, it gives the low ones.
        low = Image.open(io.BytesIO(data))
        low.tile = [tile._replace(args="RGB;16L") for tile in low.tile]
        return samples.astype(np.uint16) << 8 | np.asarray(low)
    return samples


def _sample_bits(file: Image.Image) -> int:
    """Return the bits per sample of a TIFF, or of a PNG that has more than 8."""
    return int(np.max(_tiff_tag(file, ExifTags.Base.BitsPerSample) or 16))


def _tiff_tag(file: Image.Image, tag: int) -> Any:
    return getattr(file, "tag_v2", {}).get(tag)
