"""Pictures as arrays: reading them within limits, and trimming them."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from PIL.WebPImagePlugin import WebPImageFile

from d2kit.errors import ContentError, Place
from d2kit.formats.resource import Resource

MAX_IMAGE_PIXELS = 8192 * 8192
IMAGE_FORMATS = ("PNG", "WEBP", "JPEG", "GIF", "BMP", "TGA")
FAINTEST = np.uint32(1 << 24)
"""The least that a pixel that shows can be, read as a word whose highest byte is its alpha."""

Pixels = NDArray[np.uint8]
"""Shaped (height, width, 4): RGBA with straight alpha, top row first."""

_warning_filters = threading.Lock()
"""All threads share them."""


class Patch(NamedTuple):
    """Pixels, and where their top left corner lies on some canvas."""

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
    """A view of the smallest rectangle that holds all that shows, or None if nothing does."""
    if not pixels.size:
        return None
    words = pixels.view("<u4")[..., 0]  # Much quicker to search than every fourth byte.
    (rows,) = (words.max(axis=1) >= FAINTEST).nonzero()
    if not rows.size:
        return None
    top, bottom = int(rows[0]), int(rows[-1]) + 1
    (columns,) = (words[top:bottom].max(axis=0) >= FAINTEST).nonzero()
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


def image_size(resource: Resource) -> tuple[int, int]:
    """Width and height, without decoding."""
    with _opened(resource) as image:
        return image.size


def read_image(resource: Resource) -> Pixels:
    """The array is read-only."""
    with _opened(resource) as image:
        if isinstance(image, WebPImageFile):  # `load` would copy a huge sheet three times more.
            frame, *_ = image._get_next()
            return np.frombuffer(frame, np.uint8).reshape(image.height, image.width, 4)
        if image.mode == "I;16":  # Pillow would clip 16-bit grey instead of scaling it.
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        return np.asarray(image if image.mode == "RGBA" else image.convert("RGBA"))


@contextmanager
def _opened(resource: Resource) -> Iterator[Image.Image]:
    place = Place(resource.name)
    stream = io.BytesIO(resource.read_bytes())
    try:
        with enough_memory(place):
            with (
                _warning_filters,
                warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            ):
                image = Image.open(stream, formats=IMAGE_FORMATS)
            check_image_size(place, *image.size)
            yield image
    except Image.DecompressionBombError:
        raise ContentError(place, f"is larger than {MAX_IMAGE_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        message = f"is not a picture in any of these formats: {', '.join(IMAGE_FORMATS)}"
        raise ContentError(place, message) from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise ContentError(place, f"the picture is damaged: {error}") from None
