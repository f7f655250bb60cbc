"""A game's interface pictures, and plain ones in place of those that it lacks."""

from itertools import pairwise, product

from PIL import Image, ImageDraw

from d2kit.data.content import Content
from d2kit.data.theme import InterfaceArt, InterfaceTheme
from d2kit.errors import ContentError
from d2kit.formats.images import read_image
from d2kit.formats.resource import Resource

Size = tuple[int, int]

LARGEST_KEPT = 800 * 800
"""In pixels. A larger picture, such as a backdrop, is read again each time that it is painted."""


PLAIN: dict[str, tuple[str | None, str | None]] = {
    "panel": ("#1c1a19f5", "#6b5b3c"),
    "tooltip": ("#100e0df0", "#6b5b3c"),
    "button": ("#352b26", "#6b5b3c"),
    "button-hover": ("#54402f", "#d9b45c"),
    "button-pressed": ("#241d1a", "#d9b45c"),
    "slot": ("#121110", "#453e33"),
    "slot-hover": ("#2a2419", "#d9b45c"),
    "slot-frame": (None, "#6b5b3c"),
    "bar-frame": (None, "#6b5b3c"),
    "bar-fill": ("#e0e0e0", None),
}
"""The fill and the edge of each plain picture."""


class Assets:
    """Remembers the files that were read, so that a reload which spares them costs nothing."""

    def __init__(self, content: Content) -> None:
        self.content, self.has_other_inputs = content, False
        self.errors: list[ContentError] = []
        self._hashes: dict[str, int] = {}

    def find(self, path: str) -> Resource:
        file = self.content.asset(path)
        self._hashes[path] = hash(file.read_bytes())
        return file

    def carry_over(self, content: Content) -> bool:
        """Read from new content from now on. Returns whether all that was read still holds."""
        pair, self.content = (self.content, content), content
        old, new = ((one.rules(InterfaceTheme), *one.table(InterfaceArt)) for one in pair)
        try:
            hashes = {path: hash(content.asset(path).read_bytes()) for path in self._hashes}
        except ContentError:
            return False
        return old == new and hashes == self._hashes and not (self.errors or self.has_other_inputs)


class Art:
    """Reads and scales pictures, by a row of `interface-art` or a path under `assets/`."""

    def __init__(self, content: Content) -> None:
        self.assets = Assets(content)
        self._rows = content.table(InterfaceArt)
        theme, filters = content.rules(InterfaceTheme), Image.Resampling
        self._art_scale = theme.art_scale
        self._filter = filters.NEAREST if theme.pixel_art else filters.BICUBIC
        self._kept: dict[str, Image.Image | None] = {}
        self._sizes: dict[str, Size] = {}

    def source(self, name: str) -> Image.Image | None:
        """Return a picture as its file has it, premultiplied."""
        width, height = self._size(name)
        if width * height <= LARGEST_KEPT:
            return self._kept[name]
        return self._kept.pop(name, None) or self._read(name)

    def natural_size(self, name: str) -> tuple[float, float]:
        """A picture's size in units; (0, 0) if the game lacks it."""
        width, height = self._size(name)
        return width / self._art_scale, height / self._art_scale

    def paint(self, name: str, size: Size, scale: float) -> Image.Image:
        """Scale a picture to `size` pixels, where a unit of the interface is `scale` of them."""
        source, row = self.source(name), self._rows.get(name)
        if source is None:
            return _plain(name, size, max(round(scale), 1))
        if row and row.border:
            return self._nine_patch(source, row.border, size, scale / self._art_scale)
        return source.resize(size, self._filter)

    def _nine_patch(
        self, source: Image.Image, border: int, size: Size, scale: float
    ) -> Image.Image:
        border = min(border, (min(source.size) - 1) // 2)
        drawn = min(round(border * scale), min(size) // 2)

        def spans(axis: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
            cuts = pairwise((0, border, source.size[axis] - border, source.size[axis]))
            places = pairwise((0, drawn, size[axis] - drawn, size[axis]))
            return [(cut, at) for cut, at in zip(cuts, places, strict=True) if at[1] > at[0]]

        image = Image.new("RGBa", size)
        for ((left, right), (x, x_end)), ((top, bottom), (y, y_end)) in product(spans(0), spans(1)):
            patch = source.resize((x_end - x, y_end - y), self._filter, (left, top, right, bottom))
            image.paste(patch, (x, y))
        return image

    def _size(self, name: str) -> Size:
        if name not in self._sizes:
            source = self._kept[name] = self._read(name)
            self._sizes[name] = source.size if source else (0, 0)
        return self._sizes[name]

    def _read(self, name: str) -> Image.Image | None:
        path = self._rows[name].picture if name in self._rows else name
        if "." not in path:
            return None
        try:
            return Image.fromarray(read_image(self.assets.find(path))).convert("RGBa")
        except ContentError as error:
            self.assets.errors.append(error)
            return None


def _plain(name: str, size: Size, thickness: int) -> Image.Image:
    image = Image.new("RGBA", size)
    pen, (width, height) = ImageDraw.Draw(image), size
    if name == "divider":
        pen.line((0, height // 2, width, height // 2), PLAIN["panel"][1], thickness)
    elif name in PLAIN:
        pen.rectangle((0, 0, width - 1, height - 1), *PLAIN[name], thickness)
    return image
