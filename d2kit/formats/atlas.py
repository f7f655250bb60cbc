"""Packing small images into the pages of a texture atlas."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d2kit.errors import D2KitError
from d2kit.formats.images import Pixels, blank

PAGE_LIMIT = 2048


class Atlas(NamedTuple):
    pages: list[Pixels]
    places: NDArray[np.int32]
    """One row for each image: page, x, y, width, height."""


def pack(images: Sequence[Pixels], limit: int = PAGE_LIMIT, padding: int = 2) -> Atlas:
    """Pack images into pages of at most `limit` a side, with `padding` between them."""
    places = _arrange([(image.shape[1], image.shape[0]) for image in images], limit, padding)
    pages = []
    for page in range(places[:, 0].max(initial=-1) + 1):
        rectangles = places[places[:, 0] == page, 1:]
        width, height = (rectangles[:, :2] + rectangles[:, 2:]).max(axis=0) + padding
        pages.append(blank(min(width, limit), min(height, limit)))
    for image, (page, x, y, width, height) in zip(images, places.tolist(), strict=True):
        pages[page][y : y + height, x : x + width] = image
    return Atlas(pages, places)


def _arrange(sizes: Sequence[tuple[int, int]], limit: int, padding: int) -> NDArray[np.int32]:
    """Place rectangles by shelf packing, tallest first. Frames of equal height waste little."""
    places = np.zeros((len(sizes), 5), np.int32)
    page = x = y = shelf_height = 0
    for number in sorted(range(len(sizes)), key=lambda number: sizes[number][::-1], reverse=True):
        width, height = sizes[number]
        if max(width, height) > limit:
            raise D2KitError(f"a picture of {width} x {height} does not fit a page of {limit}")
        if x + width > limit:
            x, y, shelf_height = 0, y + shelf_height + padding, 0
        if y + height > limit:
            page, x, y, shelf_height = page + 1, 0, 0, 0
        places[number] = page, x, y, width, height
        x += width + padding
        shelf_height = max(shelf_height, height)
    return places
