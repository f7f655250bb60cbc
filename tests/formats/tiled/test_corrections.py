"""What pytmx alone gets wrong: each case is the reason for one of the kit's corrections.

When pytmx mends one, its case fails, and the correction can go.
"""

import pytest

from d2kit.errors import ContentError
from d2kit.formats.resource import MemoryFile
from d2kit.formats.tiled import TiledColor, read_map
from d2kit.formats.tiled.corrections import pytmx
from d2kit.formats.tiled.model import FLIP_X
from tests.tiled_files import chunked_layer, element, layer, objects, properties, tileset, tmx

SHEET = element("image", source="sheet.png", width=256, height=64)
GIDS = [[5, 6, 7], [8, 1, 2]]


def tiles(body="", **attributes):
    return tileset(SHEET + body, image=None, **attributes)


def one_object(body="", **attributes):
    return objects(element("object", body, **attributes))


def one_property(body="", **attributes):
    return element("properties", element("property", body, name="p", **attributes))


def first(level):
    return next(iter(level.objects))


@pytest.fixture
def write(folder):
    folder.write("post.tx", element("template", element("object", name="post")))
    folder.write("tiles.tsj", '{"image": "sheet.png", "tilewidth": 64, "tileheight": 32}')
    folder.write("tiles.tsx", tiles())
    return lambda body: folder.write("map.tmx", tmx(body))


# The map; what to ask the kit, and the right answer; what to ask pytmx, and its wrong one.
MISREAD = {
    "gids are renumbered": (
        tiles() + one_object(gid=7 | FLIP_X),
        (lambda ours: first(ours).gid, 7 | FLIP_X),
        (lambda theirs: first(theirs).gid, 1),
    ),
    "layers are reordered": (
        tiles() + objects(name="a") + layer(GIDS, name="b"),
        (lambda ours: [each.name for each in ours.layers], ["a", "b"]),
        (lambda theirs: [each.name for each in theirs.layers], ["b", "a"]),
    ),
    "a group does not reach its layers": (
        element("group", objects(), visible=0),
        (lambda ours: ours.layers[-1].visible, False),
        (lambda theirs: theirs.layers[-1].visible, True),
    ),
    "a hidden image layer is shown": (
        element("imagelayer", SHEET, visible=0),
        (lambda ours: ours.layers[0].visible, False),
        (lambda theirs: bool(theirs.layers[0].visible), True),
    ),
    "parallax is text": (
        objects(parallaxx=0.5),
        (lambda ours: ours.layers[0].parallax[0], 0.5),
        (lambda theirs: theirs.layers[0].parallaxx, "0.5"),
    ),
    "the default draw order is wrong": (
        objects(element("object", id=1, y=9), element("object", id=2)),
        (lambda ours: first(ours).id, 2),
        (lambda theirs: theirs.layers[0].draworder, "index"),
    ),
    "class is not read as type": (
        one_object(class_="urn"),
        (lambda ours: first(ours).class_name, "urn"),
        (lambda theirs: first(theirs).type, None),
    ),
    "an ellipse is a rectangle": (
        one_object(element("ellipse"), width=9, height=9),
        (lambda ours: first(ours).shape.kind, "ellipse"),
        (lambda theirs: len(first(theirs).apply_transformations()), 4),
    ),
    "templates are ignored": (
        one_object(template="post.tx"),
        (lambda ours: first(ours).name, "post"),
        (lambda theirs: first(theirs).name, None),
    ),
    "collision shapes become map objects": (
        tiles(element("tile", one_object(), id=0)),
        (lambda ours: len(list(ours.objects)), 0),
        (lambda theirs: len(list(theirs.objects)), 1),
    ),
    "a tile offset is text": (
        tiles(element("tileoffset", x=3, y=4)),
        (lambda ours: ours.tiles[1].offset, (3, 4)),
        (lambda theirs: theirs.tilesets[0].offset, ("3", "4")),
    ),
    "a tile's property is overwritten": (
        tiles(element("tile", properties(width=2), id=0)),
        (lambda ours: ours.tiles[1].properties["width"], 2),
        (lambda theirs: theirs.tile_properties[1]["width"], 64),
    ),
    "a sub-rectangle is lost": (
        tileset(element("tile", SHEET, id=0, width=30, height=40), image=None),
        (lambda ours: ours.tiles[1].picture.width, 30),
        (lambda theirs: theirs.tile_properties[1]["width"], "256"),
    ),
    "a margin lets tiles overhang": (
        tiles(margin=1, tileheight=20) + layer([[4]]),
        (lambda ours: (ours.tiles[4].picture.left, ours.tiles[4].picture.top), (1, 21)),
        (lambda theirs: theirs.images[1][1][:2], (193, 1)),
    ),
    "a string of several lines is lost": (
        one_property("a\nb", type="string"),
        (lambda ours: ours.properties["p"], "a\nb"),
        (lambda theirs: theirs.properties["p"], "None"),
    ),
    "a colour is text": (
        one_property(type="color", value="#102030"),
        (lambda ours: ours.properties["p"], TiledColor(16, 32, 48)),
        (lambda theirs: theirs.properties["p"], "#102030"),
    ),
}
REFUSED = {
    "chunks": tiles() + chunked_layer({(0, 0): GIDS}),
    "zstd": tiles() + layer(GIDS, form="zstd"),
    "XML layer data": tiles() + layer(GIDS, form="xml"),
    "a fractional offset": objects(offsetx=0.5),
    "an empty image layer": element("imagelayer"),
    "an image with no size": tileset(),
    "a JSON tileset": element("tileset", firstgid=1, source="tiles.tsj") + layer(GIDS),
    "a reserved name": one_object(properties(name="Ged")),
    "a class property": one_property(type="class", propertytype="Health"),
    "a list property": one_property(type="list"),
    "a broken tile that is not used": tiles(element("tile", id=0, probability="x")),
}
ACCEPTED = {
    "its data has only 2": tiles() + layer(GIDS).replace("5,6,7,8,", ""),
    "tile 99, of no tileset": tiles() + layer([[99]]),
    "'x' must be a number": one_object(x="nan"),
    "must be true or false": one_property(type="bool", value="tomato"),
    "must be a number, not 'inf'": one_property(type="float", value="inf"),
    "which is gone": tiles(
        element("tile", element("animation", element("frame", tileid=99, duration=1)), id=0)
    )
    + layer([[1]]),
}


@pytest.mark.parametrize("case", MISREAD)
def test_what_pytmx_misreads(write, case):
    body, (ask_ours, right), (ask_theirs, wrong) = MISREAD[case]
    path = write(body)
    assert ask_theirs(pytmx.TiledMap(str(path))) == wrong
    assert ask_ours(read_map(path)) == right


@pytest.mark.parametrize("case", REFUSED)
def test_what_pytmx_refuses(write, case):
    path = write(REFUSED[case])
    with pytest.raises(Exception):  # noqa: B017 - some of its refusals are a bare Exception
        pytmx.TiledMap(str(path))
    assert read_map(path).projection.columns == 3


@pytest.mark.parametrize("message", ACCEPTED)
def test_what_pytmx_accepts_though_it_is_broken(write, message):
    path = write(ACCEPTED[message])
    assert pytmx.TiledMap(str(path)).width == 3
    with pytest.raises(ContentError, match=message):
        read_map(path)


def test_pytmx_never_opens_a_file_itself():
    files = {
        "map.tmx": tmx(element("tileset", firstgid=1, source="a.tsx") + layer(GIDS)).encode(),
        "a.tsx": tiles(source="elsewhere.tsx").encode(),
    }
    assert read_map(MemoryFile("map.tmx", files)).layers[0].gids.tolist() == GIDS
