"""Decoding a tile layer's data with NumPy. pytmx is slower, and lacks chunks, zstd and limits."""

import base64
import io
import zlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import zstandard

from d2kit.formats.projection import Projection
from d2kit.formats.tiled.elements import ANY_NUMBER, COUNT, TmxElement
from d2kit.formats.tiled.model import GID_MASK, Gids
from d2kit.formats.tiled.tilesets import Tilesets

CELL = ANY_NUMBER._replace(whole=True)
BYTES_PER_CELL = 4
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class TileChunk(NamedTuple):
    """A rectangle of cells, not yet decoded: a whole layer, or a chunk of an infinite one."""

    left: int
    top: int
    columns: int
    rows: int
    cells: TmxElement
    data: TmxElement


def chunks_of(layer: TmxElement, infinite: bool) -> list[TileChunk]:
    data = layer.find("data")
    if data is None:
        raise layer.error("this tile layer has no data")
    saved = data.all("chunk")
    if saved or (infinite and not data.text.strip()):
        chunks = [_chunk(each, each, data) for each in saved]
    else:
        chunks = [_chunk(layer, data, data)]
    return [chunk for chunk in chunks if chunk.columns and chunk.rows]


def decode_layer(chunks: Iterable[TileChunk], projection: Projection) -> Gids:
    gids = np.zeros((projection.rows, projection.columns), np.uint32)
    for chunk in chunks:
        left, top = chunk.left - projection.first_cell[0], chunk.top - projection.first_cell[1]
        cells = _decode(chunk).reshape(chunk.rows, chunk.columns)
        gids[top : top + chunk.rows, left : left + chunk.columns] = cells
    gids[(gids & GID_MASK) == 0] = 0
    gids.flags.writeable = False
    return gids


def check_gids(layer: TmxElement, gids: Gids, usable: Gids, tilesets: Tilesets) -> None:
    tiles = gids & GID_MASK
    unusable = ~np.isin(tiles, usable) & (tiles != 0)
    if unusable.any():
        row, column = np.argwhere(unusable)[0]
        if error := tilesets.error_in(int(tiles[row, column])):
            raise error
        x, y = np.add((column, row), tilesets.projection.first_cell)
        raise layer.error(f"the cell at {x}, {y} holds tile {tiles[row, column]}, of no tileset")


def _chunk(box: TmxElement, cells: TmxElement, data: TmxElement) -> TileChunk:
    left, top = box.number("x", 0, CELL), box.number("y", 0, CELL)
    columns, rows = box.number("width", rule=COUNT), box.number("height", rule=COUNT)
    return TileChunk(left, top, columns, rows, cells, data)


def _decode(chunk: TileChunk) -> Gids:
    if chunk.data.choice("encoding", "csv", "base64") == "csv":
        return _from_csv(chunk)
    data = _from_base64(chunk, chunk.columns * chunk.rows * BYTES_PER_CELL + 1)
    _check_count(chunk, len(data) / BYTES_PER_CELL)
    return np.frombuffer(data, "<u4")


def _from_csv(chunk: TileChunk) -> Gids:
    text = chunk.cells.text.replace("\n", " ").replace("\r", " ").strip().removesuffix(",")
    _check_count(chunk, text.count(",") + 1 if text else 0)
    try:
        return np.loadtxt([text], np.uint32, comments=None, delimiter=",", ndmin=1)
    except (ValueError, OverflowError):
        gids = [chunk.cells.parse_number("gid", cell.strip()) for cell in text.split(",")]
    return np.array(gids, np.uint32)


def _from_base64(chunk: TileChunk, limit: int) -> bytes:
    """Decode at most `limit` bytes, so that a decompression bomb costs nothing."""
    try:
        data = base64.b64decode("".join(chunk.cells.text.split()), validate=True)
        if not chunk.data.get("compression"):
            return data
        if chunk.data.choice("compression", "zlib", "gzip", "zstd") == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data)).read(limit)
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(data, limit)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise chunk.cells.error(f"its data is damaged: {error}") from None


def _check_count(chunk: TileChunk, count: float) -> None:
    needed = chunk.columns * chunk.rows
    if count != needed:
        found = f"only {int(count):,}" if count < needed else "more"
        size = f"{chunk.columns} x {chunk.rows}"
        raise chunk.cells.error(f"{size} needs {needed:,} cells, but its data has {found}")
