"""The byte layouts of the .aseprite format, from its published specification."""

from enum import IntEnum, IntFlag
from struct import Struct
from typing import Any

from d2kit.errors import ContentError, Place

FILE_MAGIC = 0xA5E0
FRAME_MAGIC = 0xF1FA
ICC_PROFILE = 2

# magic, frames, width, height, bits a pixel, flags, milliseconds a frame, transparent index
FILE_HEADER = Struct("<4x5HIH8xB99x")
# bytes, magic, chunks (old field), milliseconds, chunks
FRAME_HEADER = Struct("<I3H2xI")
# bytes, kind
CHUNK_HEADER = Struct("<IH")
# flags, kind, depth in groups, blend mode, opacity
LAYER = Struct("<3H4xHB3x")
# layer, x, y, opacity, kind, z-index
CEL = Struct("<H2hBHh5x")
# bits a tile; masks for the tile's number, x flip, y flip and diagonal flip
TILEMAP = Struct("<H4I10x")
# number, flags, tiles, tile width, tile height
TILESET = Struct("<3I2H16x")
# kind
COLOR_PROFILE = Struct("<H14x")
# tags
TAG_COUNT = Struct("<H8x")
# first frame, last frame, playback, repeat
TAG = Struct("<2HBH10x")
# first index, last index
PALETTE = Struct("<4x2I8x")
# flags, red, green, blue, alpha
PALETTE_ENTRY = Struct("<H4B")
# entries to skip, entries that follow
OLD_PALETTE_RUN = Struct("<2B")
# keys, flags
SLICE = Struct("<2I4x")
# frame, x, y, width, height
SLICE_KEY = Struct("<I2i2I")
RECTANGLE = Struct("<2i2I")
POINT = Struct("<2i")
SIZE = Struct("<2H")
WORD = Struct("<H")
DWORD = Struct("<I")


class Chunk(IntEnum):
    OLD_PALETTE = 0x0004
    OLD_SIX_BIT_PALETTE = 0x0011
    LAYER = 0x2004
    CEL = 0x2005
    CEL_EXTRA = 0x2006
    COLOR_PROFILE = 0x2007
    TAGS = 0x2018
    PALETTE = 0x2019
    USER_DATA = 0x2020
    SLICE = 0x2022
    TILESET = 0x2023


class FileFlag(IntFlag):
    LAYER_OPACITY = 1
    GROUP_BLENDING = 2


class LayerFlag(IntFlag):
    VISIBLE = 1
    BACKGROUND = 8
    REFERENCE = 64


class LayerKind(IntEnum):
    IMAGE = 0
    GROUP = 1
    TILEMAP = 2


class CelKind(IntEnum):
    RAW = 0
    LINKED = 1
    COMPRESSED = 2
    TILEMAP = 3


class TilesetFlag(IntFlag):
    EXTERNAL = 1
    EMBEDDED = 2
    ZERO_IS_EMPTY = 4


class SliceFlag(IntFlag):
    NINE_PATCH = 1
    PIVOT = 2


HAS_TEXT = 1
HAS_NAME = 1


class ByteReader:
    """Reads binary fields in order. Running out of bytes raises a `ContentError`."""

    def __init__(self, data: memoryview, place: Place) -> None:
        self.place = place
        self._data = data
        self._position = 0

    def take(self, count: int) -> memoryview:
        start, self._position = self._position, self._position + count
        if count < 0 or self._position > len(self._data):
            raise self.error("the file is cut short or damaged; save it again from Aseprite")
        return self._data[start : self._position]

    def rest(self) -> memoryview:
        return self.take(len(self._data) - self._position)

    def read(self, layout: Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    def number(self, layout: Struct) -> int:
        return self.read(layout)[0]

    def text(self) -> str:
        return str(self.take(self.number(WORD)), "utf-8", "replace")

    def error(self, message: str) -> ContentError:
        return ContentError(self.place, message)
