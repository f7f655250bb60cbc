"""Which way up a picture is, by its EXIF data."""

import struct
from contextlib import suppress
from typing import NamedTuple

from PIL import ExifTags, Image


class Orientation(NamedTuple):
    """To set stored pixels upright, swap their axes if need be, and then step through them so."""

    swaps_axes: bool
    x_step: int
    y_step: int


UPRIGHT = Orientation(False, 1, 1)
ORIENTATIONS = {
    2: Orientation(False, -1, 1),
    3: Orientation(False, -1, -1),
    4: Orientation(False, 1, -1),
    5: Orientation(True, 1, 1),
    6: Orientation(True, -1, 1),
    7: Orientation(True, -1, -1),
    8: Orientation(True, 1, -1),
}


def exif_orientation(image: Image.Image) -> Orientation:
    """From the header alone: `ImageOps.exif_transpose` decodes, and `getexif` may."""
    exif = Image.Exif()
    with suppress(SyntaxError, ValueError, struct.error):  # Damaged metadata spoils no picture.
        exif.load(image.info.get("exif", b""))
        return ORIENTATIONS.get(exif.get(ExifTags.Base.Orientation, 1), UPRIGHT)
    return UPRIGHT
