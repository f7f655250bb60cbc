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
    """Convert an RGBA or CMYK image to RGBA in sRGB. An unusable profile is ignored."""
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
    """Build the transform to sRGB. None if the profile is unusable, or is sRGB already."""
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
    colors = np.stack(np.meshgrid(*[PROBE_LEVELS] * 3), axis=-1).reshape(1, -1, 3)
    probe = Image.fromarray(colors).convert(mode)
    change = ImageChops.difference(transform.apply(probe), probe.convert("RGB"))
    return transform if np.asarray(change).max() > 1 else None
