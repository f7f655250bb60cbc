"""Sets of pictures in memory, each picture compressed on its own to about a quarter of its size.

This needs no OpenGL, so any thread may make a picture set.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import zstandard
from numpy.typing import NDArray
from PIL import Image

from d2kit.errors import ContentError, Place
from d2kit.formats.images import Pixels, blank

SIDE = 2048
"""The side of an atlas page, in texels."""
BORDER = 1
"""Filtering reads one texel beyond a picture, so each is kept with a border of its own."""
LARGEST_PICTURE = SIDE - 2 * BORDER
QUICK_COMPRESSION = 1
BATCH_BYTES = 1 << 19


class PictureSet(NamedTuple):
    sizes: NDArray[np.int32]
    """Each picture's width and height, with its border."""
    starts: NDArray[np.int64]
    """Where each begins in `data`, and then where the last one ends."""
    data: NDArray[np.uint8]

    def unpacked(self, number: int, decompressor: zstandard.ZstdDecompressor) -> Pixels:
        """Decompress a picture, with its border and premultiplied alpha."""
        start, end = self.starts[number : number + 2].tolist()
        width, height = self.sizes[number].tolist()
        data = decompressor.decompress(self.data[start:end].data)
        return np.frombuffer(data, np.uint8).reshape(height, width, 4)


def compress_pictures(bordered: Iterable[Pixels]) -> PictureSet:
    compressor = zstandard.ZstdCompressor(QUICK_COMPRESSION)
    sizes, starts, data = [], [0], bytearray()
    for batch in _batches(bordered):
        texels, start = _premultiplied(batch), 0
        for pixels in batch:
            sizes.append(pixels.shape[1::-1])
            data += compressor.compress(texels[start : (start := start + pixels.size)])
            starts.append(len(data))
    return PictureSet(
        np.array(sizes, np.int32).reshape(-1, 2),
        np.array(starts, np.int64),
        np.frombuffer(data, np.uint8),
    )


def _batches(pictures: Iterable[Pixels]) -> Iterator[list[Pixels]]:
    """A call to Pillow costs more than its work on one small picture."""
    batch, size = [], 0
    for pixels in pictures:
        batch.append(pixels)
        if (size := size + pixels.size) >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _premultiplied(pictures: list[Pixels]) -> memoryview:
    in_a_row = np.concatenate(pictures, axis=None).reshape(1, -1, 4)
    return memoryview(Image.fromarray(in_a_row).convert("RGBa").tobytes())


def with_clear_border(pixels: Pixels, file: str = "") -> Pixels:
    """Add a transparent border. `file` is named if the picture is larger than a page."""
    height, width, _ = pixels.shape
    if max(width, height) > LARGEST_PICTURE:
        message = f"a picture of {width} x {height} does not fit a page of {LARGEST_PICTURE}"
        raise ContentError(Place(file), message)
    bordered = blank(width + 2 * BORDER, height + 2 * BORDER)
    bordered[BORDER:-BORDER, BORDER:-BORDER] = pixels
    return bordered
