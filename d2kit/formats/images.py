"""Reading images into NumPy arrays within size limits, trimming them, and writing PNG."""

import io
import struct
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageFile, ImageOps, UnidentifiedImageError
from PIL.WebPImagePlugin import WebPImageFile

from d2kit.errors import ContentError, Place
from d2kit.formats.color_profiles import in_srgb
from d2kit.formats.image_modes import eight_bit, icc_profile, is_supported
from d2kit.formats.resource import Resource
from d2kit.formats.unsupported import refuse_foreign

MAX_IMAGE_PIXELS = 8192 * 8192
IMAGE_FORMATS = ("PNG", WebPImageFile.format, "JPEG", "GIF", "BMP", "TIFF", "TGA")
"""Importing WebP's plugin saves Pillow from loading all of them to find it."""
ANIMATIONS = {"PNG": "PNG (APNG)", "WEBP": "WebP", "GIF": "GIF"}
ADVICE = "save it as a PNG"
BAND_PIXELS = 1 << 18
MIN_VISIBLE_PIXEL = np.uint32(1 << 24)
"""The smallest visible pixel, read as a 32-bit word whose highest byte is its alpha."""

Pixels = NDArray[np.uint8]
"""Shaped (height, width, 4): RGBA with straight alpha, top row first."""

_warning_filters = threading.Lock()
"""Guards the warning filters, which all threads share."""


class Patch(NamedTuple):
    """An image, and the position of its top left corner on a canvas."""

    x: int
    y: int
    pixels: Pixels

    @property
    def right(self) -> int:
        return self.x + self.pixels.shape[1]

    @property
    def bottom(self) -> int:
        return self.y + self.pixels.shape[0]


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width, 4), np.uint8)


def trim(pixels: Pixels) -> Patch | None:
    """Return a view without the transparent border, or None if all is transparent."""
    if not pixels.size:
        return None
    words = pixels.view("<u4")[..., 0]  # Much quicker to search than every fourth byte.
    (rows,) = (words.max(axis=1) >= MIN_VISIBLE_PIXEL).nonzero()
    if not rows.size:
        return None
    top, bottom = int(rows[0]), int(rows[-1]) + 1
    (columns,) = (words[top:bottom].max(axis=0) >= MIN_VISIBLE_PIXEL).nonzero()
    left, right = int(columns[0]), int(columns[-1]) + 1
    return Patch(left, top, pixels[top:bottom, left:right])


def check_image_size(place: Place, width: int, height: int) -> None:
    if width * height > MAX_IMAGE_PIXELS:
        limit = f"the limit is {MAX_IMAGE_PIXELS:,} pixels"
        raise ContentError(place, f"{width} x {height} is too large; {limit}")


@contextmanager
def enough_memory(place: Place) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise ContentError(place, "there is not enough memory for its pictures") from None


def image_size(resource: Resource, *, in_map: bool = False) -> tuple[int, int]:
    """Return the width and height that `read_image` gives, without decoding."""
    with open_image(resource.name, resource.read_bytes(), in_map) as image:
        return image.size if in_map else upright_size(image)


def upright_size(image: Image.Image) -> tuple[int, int]:
    is_sideways = _exif_orientation(image) in (5, 6, 7, 8)
    return (image.height, image.width) if is_sideways else image.size


def read_image(
    resource: Resource, *, in_map: bool = False, transparent: Sequence[int] | None = None
) -> Pixels:
    """Decode a picture of any colour type and depth, upright and in sRGB.

    A picture `in_map` is taken as Tiled takes it: EXIF does not turn it, and an animation is its
    first frame. Opaque pixels whose stored colour is `transparent` are cleared.
    """
    data = resource.read_bytes()
    with open_image(resource.name, data, in_map) as file:
        orientation = None if in_map else _exif_orientation(file)
        profile, image = icc_profile(file, data), _decoded(file, data)
        pixels = blank(*image.size)
        # In bands, since each step copies what it is given, and a sheet may be huge.
        rows = max(BAND_PIXELS // image.width, 1)
        for top in range(0, image.height, rows):
            stored = image.crop((0, top, image.width, min(top + rows, image.height)))
            band = pixels[top : top + rows]
            band[:] = np.asarray(in_srgb(stored, profile))
            if transparent:
                colors = np.asarray(stored.convert("RGBA"))
                band[(colors == (*transparent[:3], 255)).all(axis=2)] = 0
        if orientation not in range(2, 9):
            return pixels
        unturned = Image.fromarray(pixels)
        unturned.getexif()[ExifTags.Base.Orientation] = orientation
        return np.array(ImageOps.exif_transpose(unturned))


def _decoded(file: ImageFile.ImageFile, data: bytes) -> Image.Image:
    if not (isinstance(file, WebPImageFile) and file.mode == "RGBA"):
        return eight_bit(file, data)
    # Pillow would copy the frame once more, and keep the decoder's own two copies.
    frame, *_ = file._get_next()
    del file._decoder
    return Image.frombuffer("RGBA", file.size, frame, "raw", "RGBA", 0, 1)


def _exif_orientation(image: Image.Image) -> int | None:
    """Read the orientation from the header alone: `Image.getexif` may decode the image."""
    exif = Image.Exif()
    with suppress(SyntaxError, ValueError, struct.error):  # Damaged metadata spoils no picture.
        exif.load(image.info.get("exif", b""))
        return exif.get(ExifTags.Base.Orientation)
    return None


@contextmanager
def open_image(name: str, data: bytes, may_move: bool) -> Iterator[ImageFile.ImageFile]:
    """Open a picture within the limits. Pillow's errors are raised as `ContentError`."""
    refuse_foreign(name)
    place = Place(name)
    try:
        with enough_memory(place):
            # Pillow warns of large pictures and of damaged metadata.
            with _warning_filters, warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(data), formats=IMAGE_FORMATS)
            check_image_size(place, *image.size)
            if not may_move and is_animated(image):
                raise ContentError(
                    place,
                    f"an animated {ANIMATIONS[image.format or '']} can only be a sprite, or the "
                    "frames of one; here, save one still frame",
                )
            if not is_supported(image):
                raise UnidentifiedImageError
            yield image
    except Image.DecompressionBombError:
        raise ContentError(place, f"is larger than {MAX_IMAGE_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        message = f"is not a picture that can be read ({', '.join(IMAGE_FORMATS)}); {ADVICE}"
        raise ContentError(place, message) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        message = f"the picture is damaged, or of a rare kind ({error}); {ADVICE}"
        raise ContentError(place, message) from None


def is_animated(image: Image.Image) -> bool:
    return image.format in ANIMATIONS and getattr(image, "is_animated", False)


def png_bytes(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
