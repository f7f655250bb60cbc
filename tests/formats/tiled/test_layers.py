import numpy as np
import pytest

from d2kit.formats.tiled import (
    ImageLayer,
    ObjectLayer,
    TiledColor,
    TileLayer,
    layer_cells,
    read_map,
)
from d2kit.formats.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from tests.tiled_files import chunked_layer, element, layer, objects, properties, tileset, tmx

GIDS = [[1, 0, 8 | FLIP_X], [2 | FLIP_Y | FLIP_DIAGONAL, 3, 4]]
FORMS = ["csv", "xml", "", "zlib", "gzip", "zstd"]


@pytest.mark.parametrize("form", FORMS)
def test_every_encoding_gives_the_gids_as_saved(folder, form):
    (only,) = folder.map(tileset() + layer(GIDS, form=form)).layers
    assert only.gids.tolist() == GIDS
    assert not only.gids.flags.writeable


@pytest.mark.parametrize("form", FORMS)
def test_an_infinite_map_starts_at_world_zero_and_keeps_its_pixels(folder, form):
    chunks = {(-4, -2): [[1, 2], [3, 4]], (0, 0): [[5, 0], [0, 6]]}
    level = folder.map(tileset() + chunked_layer(chunks, form) + chunked_layer({}), infinite=1)
    cells = layer_cells(level.projection, level.layers[0])
    assert level.projection.world_size == (6, 4)
    assert cells.world[cells.gids == 5].tolist() == [[4, 2]]
    assert cells.pixels[cells.gids == 5].tolist() == [[32, 32]]
    assert not level.layers[1].gids.any()


def test_layers_keep_their_order_and_inherit_from_groups(folder):
    inner = layer(GIDS, properties(Ground=False), name="deep", offsetx=0.5, opacity=0.5)
    group = element("group", inner + element("imagelayer"), visible=0, tintcolor="#80ff8000")
    outer = element(
        "group",
        properties(ground=True, wet=1) + group,
        offsetx=10,
        offsety=-3,
        opacity=0.5,
        parallaxx=0.25,
        tintcolor="#808080",
    )
    level = folder.map(tileset() + objects() + outer + layer(GIDS))
    assert list(map(type, level.layers)) == [ObjectLayer, TileLayer, ImageLayer, TileLayer]
    deep = level.layers[1]
    assert (deep.name, deep.offset, deep.opacity, deep.visible) == ("deep", (10.5, -3), 0.25, False)
    assert (deep.parallax, deep.tint) == ((0.25, 1), TiledColor(128, 64, 0, 128))
    assert deep.properties == {"ground": False, "wet": 1}
    assert level.layers[3].visible


def test_an_image_layer(folder):
    image = element("image", source="sheet.png", trans="ff00ff")
    (only,) = folder.map(element("imagelayer", image, x=5, y=6, repeaty=1)).layers
    assert (only.offset, only.repeat) == ((5, 6), (False, True))
    assert (only.picture.width, only.picture.transparent) == (256, TiledColor(255, 0, 255))


@pytest.mark.parametrize(
    ("attributes", "order"),
    [
        ({}, [1, 4, 2, 5, 3, 6]),
        ({"orientation": "staggered"}, [1, 2, 3, 4, 5, 6]),
        ({"orientation": "staggered", "staggeraxis": "x"}, [1, 3, 2, 4, 6, 5]),
        ({"orientation": "orthogonal", "renderorder": "left-up"}, [6, 5, 4, 3, 2, 1]),
    ],
)
def test_cells_come_in_drawing_order(folder, attributes, order):
    level = folder.map(tileset() + layer([[1, 2, 3], [4, 5, 6]]), **attributes)
    assert layer_cells(level.projection, level.layers[0]).gids.tolist() == order


OLD_DOCTYPE = '<!DOCTYPE map SYSTEM "http://mapeditor.org/dtd/1.0/map.dtd">\n'


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(",", ",\n "),
        lambda text: text.replace("</data>", ",</data>"),
        lambda text: text.replace("sheet.png", ".\\SHEET.PNG"),
        lambda text: OLD_DOCTYPE + text,
    ],
)
def test_a_file_as_people_save_it(folder, saved):
    level = read_map(folder.write("map.tmx", saved(tmx(tileset() + layer(GIDS, name="Höhle")))))
    assert level.layers[0].name == "Höhle"
    assert np.array_equal(level.layers[0].gids, GIDS)
