"""A template for each lasting prefab, and a tileset of their pictures to place them from."""

from functools import cache, partial
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from PIL import Image, ImageChops

from d2kit.data.content import Content
from d2kit.data.values import WHITE, channels
from d2kit.errors import ContentError, Place
from d2kit.formats.images import png_bytes
from d2kit.formats.sprites.directions import DOWN
from d2kit.formats.tiled.writer import xml_bytes

TILESET = "prefabs.tsx"
BELOW_FEET = 32
"""Pixels. A tileset has one offset for all its tiles, so each picture ends this far down."""
WIDEST_HALF, TALLEST = 256, 512
COLORS = 64
"""A picture with more is given a palette of so many, which makes its file a fifth of the size."""
FAINTEST = 32
FLEETING = {"projectile", "lifetime"}
"""The components of what is made in play, and not placed on a map."""


def template_files(content: Content, folder: Path) -> dict[str, bytes]:
    """Return the files by their paths within `folder`. Tiles keep their ids, which maps hold."""
    ids, images = _old_tiles(folder / TILESET)
    tileset = Element("tileset", name="prefabs", columns="0", objectalignment="bottom")
    SubElement(tileset, "tileoffset", x="0", y=str(BELOW_FEET))
    files, sizes = {}, set()
    paths: dict[bytes, str] = {}
    portrait = cache(partial(_portrait, content))  # Many prefabs share a sheet.
    for name, prefab in sorted(content.prefabs.items()):
        if prefab.components.keys() & FLEETING:
            continue
        template = Element("template")
        if sprite := prefab.components.get("sprite"):
            picture = portrait(sprite["sheet"], sprite.get("idle", "idle"))
            data = _tinted_png(picture, sprite.get("tint", WHITE))
            path = paths.setdefault(data, f"pictures/{_file_stem(name)}.png")
            files[path], images[name] = data, _size(picture.size) | {"source": path}
            sizes.add(picture.size)
            gid = ids.setdefault(name, max(ids.values(), default=-1) + 1) + 1
            SubElement(template, "tileset", firstgid="1", source=TILESET)
            SubElement(template, "object", _size(picture.size), type=name, gid=str(gid))
        else:
            SubElement(SubElement(template, "object", type=name), "point")
        files[f"{_file_stem(name)}.tx"] = xml_bytes(template)
    for name, id in sorted(ids.items(), key=lambda item: item[1]):
        SubElement(SubElement(tileset, "tile", id=str(id), type=name), "image", images[name])
    widest, tallest = (str(max(side)) for side in zip((1, 1), *sizes, strict=True))
    tileset.attrib |= {"tilewidth": widest, "tileheight": tallest, "tilecount": str(len(ids))}
    return files | {TILESET: xml_bytes(tileset)}


def _old_tiles(tileset: Path) -> tuple[dict[str, int], dict[str, dict[str, str]]]:
    """Return each tile's id, and the attributes of its image, by the name of its prefab."""
    if not tileset.is_file():
        return {}, {}
    try:
        ids, images = {}, {}
        for tile in fromstring(tileset.read_bytes()).iter("tile"):
            name = tile.get("type") or tile.attrib["class"]
            (image,) = tile.findall("image")
            ids[name], images[name] = int(tile.attrib["id"]), {"source": image.attrib["source"]}
        return ids, images
    except (ParseError, KeyError, ValueError):
        raise ContentError(
            Place(str(tileset)), "this is damaged; restore it or delete it"
        ) from None


def _portrait(content: Content, sheet: str, idle: str) -> Image.Image:
    """Return a sprite's idle picture, with the feet at the middle of its width."""
    sprite = content.sprite(sheet)
    pixels, (x, y) = sprite.still(sprite.stances.get(idle, sprite.resting).facing(DOWN)[0])
    picture = Image.fromarray(pixels)
    left, top, right, _ = picture.getbbox() or (x, y, x, y)
    half = min(max(x - left, right - x, 1), WIDEST_HALF)
    box = (x - half, min(max(top, y - TALLEST), y), x + half, y + BELOW_FEET)
    return picture.crop(box)


def _tinted_png(picture: Image.Image, tint: int) -> bytes:
    picture = ImageChops.multiply(picture, Image.new("RGBA", picture.size, channels(tint)))
    if picture.getcolors(COLORS):
        return png_bytes(picture)
    # Quantizing would average faint pixels with clear ones, and so veil the whole picture.
    picture.putalpha(picture.getchannel("A").point(lambda level: level * (level >= FAINTEST)))
    return png_bytes(picture.quantize(COLORS))


def _file_stem(prefab: str) -> str:
    """Escape a prefab's name for use as a file name."""
    return quote(prefab, safe="")


def _size(size: tuple[int, int]) -> dict[str, str]:
    return {"width": str(size[0]), "height": str(size[1])}
