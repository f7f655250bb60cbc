"""Converting pixels to sRGB from the ICC profile that their file carries."""

import io
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageCms

MODES = {"RGB": "RGB", "GRAY": "L", "CMYK": "CMYK"}
"""Pillow's mode for each colour space of a profile."""
PROBE_LEVELS = np.arange(0, 256, 15, dtype=np.uint8)
PROFILES_KEPT = 8


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """An RGBA or CMYK image as RGBA in sRGB. As in editors, an unusable profile is ignored."""
    transform = _transform(profile) if profile else None
    if transform is None:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    converted = transform.apply(image.convert(transform.input_mode))
    converted.putalpha(image.getchannel("A") if image.mode == "RGBA" else 255)
    return converted


def pixels_in_srgb(pixels: NDArray[np.uint8], profile: bytes) -> NDArray[np.uint8]:
    return np.asarray(in_srgb(Image.fromarray(pixels), profile)) if profile else pixels


@lru_cache(PROFILES_KEPT)
def _transform(profile: bytes) -> ImageCms.ImageCmsTransform | None:
    """None for sRGB itself too, which most files carry: converting would only add rounding."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode = MODES[source.profile.xcolor_space.strip()]
        transform = ImageCms.buildTransform(
            source,
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, KeyError, ValueError, ImageCms.PyCMSError):
        return None
    colours = np.stack(np.meshgrid(*[PROBE_LEVELS] * 3), axis=-1).reshape(1, -1, 3)
    probe = Image.fromarray(colours).convert(mode)
    change = ImageChops.difference(transform.apply(probe), probe.convert("RGB"))
    return transform if np.asarray(change).max() > 1 else None
