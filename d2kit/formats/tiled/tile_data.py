"""A tile layer's cells, decoded in bulk from every encoding and compression."""

import base64
import io
import zlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import zstandard

from d2kit.formats.projection import Projection
from d2kit.formats.tiled.model import GID_MASK, Gids
from d2kit.formats.tiled.node import MAX_COORDINATE, RANGES, Node, Range
from d2kit.formats.tiled.tilesets import Tilesets

CELL = Range(-MAX_COORDINATE, MAX_COORDINATE, whole=True)
BYTES_PER_CELL = 4
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Block(NamedTuple):
    """A rectangle of cells, not yet decoded: a whole layer, or a chunk of an infinite one."""

    left: int
    top: int
    columns: int
    rows: int
    cells: Node
    form: Node


def blocks_of(layer: Node, infinite: bool) -> list[Block]:
    data = layer.find("data")
    if data is None:
        raise layer.error("this tile layer has no data")
    chunks = data.all("chunk")
    if chunks or (infinite and not data.text.strip()):
        blocks = [_block(chunk, chunk, data) for chunk in chunks]
    else:
        blocks = [_block(layer, data, data)]
    return [block for block in blocks if block.columns and block.rows]


def decode_layer(blocks: Iterable[Block], projection: Projection) -> Gids:
    gids = np.zeros((projection.rows, projection.columns), np.uint32)
    for block in blocks:
        left, top = block.left - projection.first_cell[0], block.top - projection.first_cell[1]
        cells = _decode(block).reshape(block.rows, block.columns)
        gids[top : top + block.rows, left : left + block.columns] = cells
    gids[(gids & GID_MASK) == 0] = 0
    gids.flags.writeable = False
    return gids


def check_gids(layer: Node, gids: Gids, usable: Gids, tilesets: Tilesets) -> None:
    tiles = gids & GID_MASK
    strays = ~np.isin(tiles, usable) & (tiles != 0)
    if strays.any():
        row, column = np.argwhere(strays)[0]
        if mistake := tilesets.mistake_in(int(tiles[row, column])):
            raise mistake
        x, y = np.add((column, row), tilesets.projection.first_cell)
        raise layer.error(f"the cell at {x}, {y} holds tile {tiles[row, column]}, of no tileset")


def _block(box: Node, cells: Node, form: Node) -> Block:
    left, top = box.integer("x", 0, CELL), box.integer("y", 0, CELL)
    return Block(left, top, box.integer("width"), box.integer("height"), cells, form)


def _decode(block: Block) -> Gids:
    if block.form.choice("encoding", "csv", "base64") == "csv":
        return _from_csv(block)
    data = _unpacked(block, block.columns * block.rows * BYTES_PER_CELL + 1)
    _check_count(block, len(data) / BYTES_PER_CELL)
    return np.frombuffer(data, "<u4")


def _from_csv(block: Block) -> Gids:
    text = block.cells.text.replace("\n", " ").replace("\r", " ").strip().removesuffix(",")
    _check_count(block, text.count(",") + 1 if text else 0)
    try:
        return np.loadtxt([text], np.uint32, comments=None, delimiter=",", ndmin=1)
    except (ValueError, OverflowError):
        cells = text.split(",")
    gids = [block.cells.checked("gid", cell.strip(), RANGES["gid"]) for cell in cells]
    return np.array(gids, np.uint32)


def _unpacked(block: Block, limit: int) -> bytes:
    """Stops at `limit` bytes, so that a decompression bomb costs nothing."""
    try:
        data = base64.b64decode("".join(block.cells.text.split()), validate=True)
        if not block.form.get("compression"):
            return data
        if block.form.choice("compression", "zlib", "gzip", "zstd") == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data)).read(limit)
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(data, limit)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise block.cells.error(f"its data is damaged: {error}") from None


def _check_count(block: Block, count: float) -> None:
    needed = block.columns * block.rows
    if count != needed:
        found = f"only {int(count):,}" if count < needed else "more"
        size = f"{block.columns} x {block.rows}"
        raise block.cells.error(f"{size} needs {needed:,} cells, but its data has {found}")
