"""Writes small Tiled files for tests."""

import base64
import gzip
import zlib

import numpy as np
import zstandard
from PIL import Image

from d2kit.formats.tiled import read_map

COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def element(tag, body="", /, **attributes):
    text = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{text}>{body}</{tag}>\n"


def properties(**values):
    def one(name, value):
        kind = "string" if isinstance(value, str) else type(value).__name__
        return element("property", name=name, type=kind, value=value)

    return element("properties", "".join(one(*pair) for pair in values.items()))


def encoded(gids, form="csv"):
    """The attributes of a <data> element, and its text."""
    flat = np.asarray(gids, "<u4").ravel()
    if form == "csv":
        return {"encoding": "csv"}, ",".join(map(str, flat.tolist()))
    if form == "xml":
        return {}, "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in flat.tolist())
    text = base64.b64encode(COMPRESSORS[form](flat.tobytes())).decode()
    return {"encoding": "base64"} | ({"compression": form} if form else {}), f"\n  {text}\n"


def layer(gids, body="", form="csv", **attributes):
    rows, columns = np.shape(gids)
    described, text = encoded(gids, form)
    data = element("data", text, **described)
    return element("layer", body + data, width=columns, height=rows, **attributes)


def chunked_layer(chunks, form="csv"):
    """`chunks` holds gids by the cell of their top left corner."""
    body = "".join(
        element("chunk", encoded(gids, form)[1], x=x, y=y, width=len(gids[0]), height=len(gids))
        for (x, y), gids in chunks.items()
    )
    return element("layer", element("data", body, **encoded([], form)[0]))


def objects(*items, **attributes):
    return element("objectgroup", "".join(items), **attributes)


def tileset(body="", image="sheet.png", **attributes):
    """With the default image, eight tiles of 64 x 32."""
    usual = {"firstgid": 1, "name": "tiles", "tilewidth": 64, "tileheight": 32}
    sheet = element("image", source=image) if image else ""
    return element("tileset", sheet + body, **usual | attributes)


def tmx(body, **attributes):
    usual = {"orientation": "isometric", "width": 3, "height": 2, "tilewidth": 64, "tileheight": 32}
    return element("map", "\n" + body, **usual | attributes)


class Folder:
    def __init__(self, path):
        self.path = path
        self.picture("sheet.png", 256, 64)

    def picture(self, name, width, height):
        Image.new("RGBA", (width, height), "teal").save(self.write(name, ""))

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def map(self, body, **attributes):
        return read_map(self.write("map.tmx", tmx(body, **attributes)))


JSON_TILESET = {
    "type": "tileset",
    "name": "tiles",
    "image": "sheet.png",
    "tilewidth": 64,
    "tileheight": 32,
    "tileoffset": {"x": 0, "y": 8},
    "tiles": [
        {
            "id": 1,
            "type": "wall",
            "animation": [{"tileid": 0, "duration": 90}],
            "objectgroup": {"objects": [{"ellipse": True, "width": 9, "height": 9}]},
        }
    ],
    "wangsets": [
        {"colors": [{"name": "grass"}], "wangtiles": [{"tileid": 0, "wangid": [0, 1] * 4}]}
    ],
}
JSON_OBJECTS = [
    {"id": 1, "type": "hero", "point": True, "x": 1, "y": 1},
    {"id": 2, "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}], "y": 20},
    {"id": 3, "text": {"text": "Keep out"}, "y": 30, "width": 50, "height": 10},
]
JSON_MAP = {
    "type": "map",
    "orientation": "isometric",
    "width": 2,
    "height": 1,
    "tilewidth": 64,
    "tileheight": 32,
    "tilesets": [{"firstgid": 1, "source": "tiles.tsj"}],
    "properties": [
        {"name": "Lit", "type": "bool", "value": True},
        {"name": "fog", "type": "class", "value": {"depth": 2.5}},
        {"name": "waves", "type": "list", "value": [{"type": "int", "value": 1}, "two"]},
    ],
    "layers": [
        {
            "type": "group",
            "visible": False,
            "offsetx": 1.5,
            "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}],
        },
        {"type": "objectgroup", "objects": JSON_OBJECTS},
        {"type": "imagelayer", "image": "sheet.png", "transparentcolor": "#ff00ff"},
    ],
}
