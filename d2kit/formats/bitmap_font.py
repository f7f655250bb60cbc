"""Bitmap fonts, from AngelCode BMFont files (text, XML or binary) or a fixed grid of glyphs."""

import codecs
import re
import struct
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse
from typing import Any, NamedTuple
from xml.parsers import expat

import numpy as np
from PIL import Image, ImageDraw

from d2kit.errors import ContentError, Place
from d2kit.formats.images import Pixels, read_image
from d2kit.formats.resource import Resource

FIELDS = {
    "common": ("lineHeight", "base"),
    "page": ("id",),
    "char": ("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl"),
    "kerning": ("first", "second", "amount"),
}
OPTIONAL_FIELDS = {"page": 0, "chnl": 15}
BINARY_BLOCKS = {2: ("common", "<2H11x"), 4: ("char", "<i4H3h2B"), 5: ("kerning", "<2ih")}
BINARY_PAGES = 3
PACKED_CHANNELS = {1: 2, 2: 1, 4: 0, 8: 3}
"""The index in RGBA for each `chnl` of a glyph that is stored in one channel."""

_Tag = tuple[Place, str, dict[str, Any]]


class Glyph(NamedTuple):
    """A rectangle of a page, its offset from the pen at the top of the line, and its advance."""

    page: int
    x: int
    y: int
    width: int
    height: int
    x_offset: int
    y_offset: int
    advance: int


@dataclass(frozen=True, eq=False)
class BitmapFont:
    """Glyphs and metrics in pixels, with y down. `baseline` is measured from the top of a line."""

    line_height: int
    baseline: int
    pages: tuple[Pixels, ...]
    glyphs: Mapping[str, Glyph]
    """By character. BMFont's glyph for missing characters is under U+FFFD."""
    kerning: Mapping[tuple[str, str], int] = field(default_factory=dict)

    @cached_property
    def is_pixel_font(self) -> bool:
        """Whether every pixel is solid or clear, so that only whole-number scales suit it."""
        return all(np.isin(page[..., 3], (0, 255)).all() for page in self.pages)

    def layout(self, text: str) -> tuple[list[tuple[str, int]], int]:
        """Return the characters to draw, each with its x, and the width of the line."""
        placed, x, last = [], 0, ""
        for character in "".join(map(self._stand_in, text)):
            placed.append((character, x := x + self.kerning.get((last, character), 0)))
            x, last = x + self.glyphs.get(character, self._typical).advance, character
        return placed, max(x, 0)

    def render(self, text: str, margin: int = 0) -> Image.Image:
        """Draw a line on transparency. A missing glyph is the font's own for that, or a box."""
        placed, width = self.layout(text)
        image = Image.new("RGBA", (width + 2 * margin, self.line_height + 2 * margin))
        for character, x in placed:
            if glyph := self.glyphs.get(character):
                pixels = self.pages[glyph.page][glyph.y :, glyph.x :][: glyph.height, : glyph.width]
                corner = margin + x + glyph.x_offset, margin + glyph.y_offset
                image.alpha_composite(Image.fromarray(pixels), corner)
            elif not character.isspace():
                right, bottom = max(self._typical.advance - 2, 0), max(self.baseline - 2, 0)
                box = margin + x, margin, margin + x + right, margin + bottom
                ImageDraw.Draw(image).rectangle(box, outline="white")
        return image

    @property
    def _typical(self) -> Glyph:
        return self.glyphs.get("0") or next(iter(self.glyphs.values()))

    def _stand_in(self, character: str) -> str:
        """Return the character, its capital or its plain spelling, whichever the font has."""
        plain = "".join(
            filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", character))
        )
        missing = character if character.isspace() else "\ufffd"
        choices = character, character.upper(), plain, plain.upper()
        return next((one for one in choices if all(each in self.glyphs for each in one)), missing)


def read_grid_font(image: Resource, cell: tuple[int, int], characters: str) -> BitmapFont:
    """Cut a monospaced font from an image whose cells hold `characters`, row by row."""
    page, (width, height) = _read_page(image), cell
    columns, rows = (page.shape[1] // width, page.shape[0] // height) if min(cell) > 0 else (0, 0)
    if not 0 < len(characters) <= columns * rows:
        cells = f"{columns * rows} cells of {width} x {height}"
        raise ContentError(Place(image.name), f"it has {cells} for {len(characters)} characters")
    glyphs = {
        character: Glyph(0, n % columns * width, n // columns * height, width, height, 0, 0, width)
        for n, character in enumerate(characters)
    }
    return BitmapFont(height, height, (page,), glyphs)


def read_bmfont(file: Resource) -> BitmapFont:
    """Read a `.fnt` file in any of BMFont's three formats, and the pages that it names."""
    data = file.read_bytes().removeprefix(codecs.BOM_UTF8)
    parse = _binary_tags if data[:3] == b"BMF" else _xml_tags if data[:1] == b"<" else _text_tags
    tags: dict[str, list[tuple[Place, list[int]]]] = {tag: [] for tag in FIELDS}
    images = {}
    for place, tag, values in parse(data, file.name):
        if tag in FIELDS:
            numbers = [_integer(place, OPTIONAL_FIELDS | values, name) for name in FIELDS[tag]]
            tags[tag].append((place, numbers))
            if tag == "page":
                try:
                    images[numbers[0]] = _read_page(file.sibling(values.get("file", "")))
                except ContentError as error:
                    raise ContentError(place, str(error)) from None
    if not (tags["common"] and tags["char"]):
        raise ContentError(Place(file.name), "a BMFont file needs a 'common' and a 'char' entry")
    pages: dict[tuple[int, int | None], int] = {}
    glyphs = {}
    for place, (code, x, y, width, height, dx, dy, advance, page, channels) in tags["char"]:
        if page not in images:
            raise ContentError(place, f"character {code} is on page {page}, which is not listed")
        rows, columns, _ = images[page].shape
        if min(x, y, width, height) < 0 or x + width > columns or y + height > rows:
            raise ContentError(place, f"character {code} is outside its {columns} x {rows} page")
        index = pages.setdefault((page, PACKED_CHANNELS.get(channels)), len(pages))
        glyphs[_character(place, code)] = Glyph(index, x, y, width, height, dx, dy, advance)
    kerning = {(_character(at, a), _character(at, b)): dx for at, (a, b, dx) in tags["kerning"]}
    pixels = (images[n] if channel is None else _mask(images[n], channel) for n, channel in pages)
    place, (line_height, baseline) = tags["common"][0]
    if line_height < 1:
        raise ContentError(place, "'lineHeight' must be at least 1")
    return BitmapFont(line_height, baseline, tuple(pixels), glyphs, kerning)


def _read_page(image: Resource) -> Pixels:
    """Read a page. An opaque grey one, such as BMFont's 8-bit export, is white on black."""
    pixels = read_image(image)
    is_mask = (pixels[..., 3] == 255).all() and (pixels[..., :3] == pixels[..., :1]).all()
    return _mask(pixels, 0) if is_mask else pixels


def _mask(pixels: Pixels, channel: int) -> Pixels:
    return np.dstack([np.full_like(pixels[..., :3], 255), pixels[..., channel]])


def _integer(place: Place, values: dict[str, Any], name: str) -> int:
    try:
        return round(float(values[name]))  # Some generators write fractions.
    except (KeyError, ValueError, OverflowError):
        raise ContentError(place, f"this entry needs a number for '{name}'") from None


def _character(place: Place, code: int) -> str:
    if not -1 <= code <= sys.maxunicode:
        raise ContentError(place, f"{code} is not a Unicode code point")
    return "\ufffd" if code == -1 else chr(code)


def _text_tags(data: bytes, file: str) -> Iterator[_Tag]:
    for number, line in enumerate(data.splitlines(), 1):
        if words := line.decode(errors="replace").split(maxsplit=1):
            pairs = re.findall(r'\b(\w+)=(?:"([^"]*)"|(\S*))', words[-1])
            yield Place(file, number), words[0], {key: text or bare for key, text, bare in pairs}


def _xml_tags(data: bytes, file: str) -> Iterator[_Tag]:
    tags: list[_Tag] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, values: tags.append(
        (Place(file, parser.CurrentLineNumber), tag, values)
    )
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise ContentError(Place(file, parser.ErrorLineNumber), f"not valid XML: {error}") from None
    yield from tags


def _binary_tags(data: bytes, file: str) -> Iterator[_Tag]:
    if data[3:4] != b"\x03":
        raise ContentError(Place(file), "only version 3 of the binary format can be read")
    start = 4
    while start < len(data):
        place = Place(file, part=f"block at byte {start}")
        try:
            kind, size = struct.unpack_from("<BI", data, start)
            (block,) = struct.unpack_from(f"{size}s", data, start + 5)
            if kind == BINARY_PAGES:
                for number, name in enumerate(block.decode(errors="replace").split("\0")[:-1]):
                    yield place, "page", {"id": number, "file": name}
            elif kind in BINARY_BLOCKS:
                tag, layout = BINARY_BLOCKS[kind]
                for values in struct.iter_unpack(layout, block):
                    yield place, tag, dict(zip(FIELDS[tag], values, strict=True))
        except struct.error:
            raise ContentError(place, "it is cut off or damaged") from None
        start += 5 + size
