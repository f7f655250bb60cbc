"""Cutting the pictures of tiles and image layers into upright strips.

A wall that runs across the screen is both behind one creature and in front of another, so it
cannot be sorted or lit as a whole. Strips also leave out most of the clear pixels.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d2kit.formats.images import Pixels, blank, read_image, trim
from d2kit.formats.tiled import ImageRegion, TiledColor, TileMap
from d2kit.view.render.alpha_bits import WORD
from d2kit.view.render.picture_cache import Arrays, cached
from d2kit.view.render.picture_sets import BORDER, LARGEST_PICTURE, PictureSet, compress_pictures

STRIPS_ACROSS_A_TILE = 4
NARROWEST_STRIP = 16
STRIPS_A_PIECE = 16
"""A wide picture goes on the pages in pieces, of which only those in view need be there."""
MOST_CUT_AHEAD = 1024
"""A file of no more tiles is cut whole, so that every map finds the same entry in the cache."""
DECODERS = 2

FileKey = tuple[str, TiledColor | None]
"""A file's name, and the colour that is cleared as it is read."""


class TileSource(NamedTuple):
    """A picture, and how many times it is laid side by side."""

    picture: ImageRegion
    across: int = 1
    down: int = 1

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.width * self.across, self.picture.height * self.down


class CutFile(NamedTuple):
    sources: Sequence[TileSource]
    counts: NDArray[np.int32]
    """How many of the strips belong to each source, in turn."""
    places: NDArray[np.int32]
    """Each strip's piece in the picture set, and its x, y, width and height there."""
    corners: NDArray[np.int32]
    """Each strip's x and y in its source."""
    picture_set: PictureSet


def cut_files(tile_map: TileMap, used: Iterable[TileSource]) -> list[CutFile]:
    """Cut at least the sources in `used`, file by file."""
    share_of_tile = tile_map.projection.tile_width // STRIPS_ACROSS_A_TILE
    strip_width = min(max(NARROWEST_STRIP, share_of_tile), WORD)
    ahead = _cut_whole(tile_map)
    groups = [list(ahead.get(file, {}) | sources) for file, sources in _by_file(used).items()]
    with ThreadPoolExecutor(DECODERS) as threads:
        return list(threads.map(lambda sources: _cut_file(sources, strip_width), groups))


def cut_ahead(tile_map: TileMap) -> None:
    """Leave in the cache what any map with these tilesets will look for."""
    cut_files(tile_map, chain.from_iterable(_cut_whole(tile_map).values()))


def _cut_whole(tile_map: TileMap) -> dict[FileKey, dict[TileSource, None]]:
    files = _by_file(TileSource(tile.picture) for tile in tile_map.tiles.values() if tile.picture)
    return {file: tiles for file, tiles in files.items() if len(tiles) <= MOST_CUT_AHEAD}


def _by_file(sources: Iterable[TileSource]) -> dict[FileKey, dict[TileSource, None]]:
    files: dict[FileKey, dict[TileSource, None]] = {}
    for source in sources:
        files.setdefault((source.picture.file.name, source.picture.transparent), {})[source] = None
    return files


def _cut_file(sources: Sequence[TileSource], strip_width: int) -> CutFile:
    file, transparent = sources[0].picture.file, sources[0].picture.transparent
    parts = [
        (picture.left, picture.top, picture.width, picture.height, picture.transparent, *repeats)
        for picture, *repeats in sources
    ]
    counts, places, corners, *picture_set = cached(
        lambda: [file.read_bytes(), repr((strip_width, parts)).encode()],
        lambda: _cut(read_image(file, in_map=True, transparent=transparent), sources, strip_width),
    )
    return CutFile(sources, counts, places, corners, PictureSet(*picture_set))


def _cut(image: Pixels, sources: Sequence[TileSource], strip_width: int) -> Arrays:
    counts = np.zeros(len(sources), np.int32)
    places: list[tuple[int, ...]] = []
    corners: list[tuple[int, int]] = []

    def pieces() -> Iterator[Pixels]:
        """Yield pieces one at a time, since together they are larger than the file's picture."""
        number = 0
        for nth, source in enumerate(sources):
            pixels = _pixels_of(source, image)
            # Its own edges again, so that filtering leaves no seam between walls that abut.
            bordered = np.pad(pixels, [(BORDER, BORDER), (BORDER, BORDER), (0, 0)], mode="edge")
            for strips in _strips_by_piece(pixels, strip_width):
                corner, end = np.min(strips, axis=0)[:2].tolist(), np.max(strips, axis=0)[2:]
                for left, top, right, bottom in strips:
                    x, y = left - corner[0] + BORDER, top - corner[1] + BORDER
                    places.append((number, x, y, right - left, bottom - top))
                    corners.append((left, top))
                counts[nth] += len(strips)
                number += 1
                yield bordered[corner[1] : end[1] + 2 * BORDER, corner[0] : end[0] + 2 * BORDER]

    picture_set = compress_pictures(pieces())
    tables = np.array(places, np.int32).reshape(-1, 5), np.array(corners, np.int32).reshape(-1, 2)
    return [counts, *tables, *picture_set]


def _pixels_of(source: TileSource, image: Pixels) -> Pixels:
    picture = source.picture
    pixels = blank(picture.width, picture.height)  # The file may be smaller than its tileset says.
    part = image[picture.top :, picture.left :][: picture.height, : picture.width]
    pixels[: part.shape[0], : part.shape[1]] = part
    return np.tile(pixels, (source.down, source.across, 1))


def _strips_by_piece(pixels: Pixels, strip_width: int) -> Iterator[list[tuple[int, ...]]]:
    """Yield each piece's strips, as left, top, right and bottom."""
    height, width, _ = pixels.shape
    piece_width = STRIPS_A_PIECE * strip_width
    for y, left in product(range(0, height, LARGEST_PICTURE), range(0, width, piece_width)):
        strips: list[tuple[int, ...]] = []
        for x in range(left, min(left + piece_width, width), strip_width):
            part = pixels[y : y + LARGEST_PICTURE, x : x + strip_width]
            if shows := trim(part):
                # One clear pixel is left all round, for filtering to fade into.
                right, end = min(shows.right + 1, part.shape[1]), min(shows.bottom + 1, len(part))
                corner = x + max(shows.x - 1, 0), y + max(shows.y - 1, 0)
                strips.append((*corner, x + right, y + end))
        if strips:
            yield strips
