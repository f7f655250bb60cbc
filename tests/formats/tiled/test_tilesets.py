import base64
from pathlib import Path

import numpy as np
import pytest

from d2kit.formats.images import image_size
from d2kit.formats.tiled import read_map, tile_corners
from d2kit.formats.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from tests.tiled_files import element, objects, properties, tileset, tmx


def box(tile):
    picture = tile.picture
    return picture.left, picture.top, picture.width, picture.height


def test_a_sheet_is_cut_with_its_margin_and_spacing(folder):
    folder.picture("spaced.png", 135, 70)
    level = folder.map(tileset(image="spaced.png", firstgid=10, margin=2, spacing=3))
    assert {gid: box(tile) for gid, tile in level.tiles.items()} == {
        10: (2, 2, 64, 32),
        11: (69, 2, 64, 32),
        12: (2, 37, 64, 32),
        13: (69, 37, 64, 32),
    }


@pytest.mark.parametrize(("source", "count"), [("sheet.png", 8), ("absent.png", 2)])
def test_the_saved_size_counts_only_without_the_picture(folder, source, count):
    image = element("image", source=source, width=128, height=32)
    assert len(folder.map(tileset(image, image=None)).tiles) == count


def test_an_external_collection_finds_files_from_its_own_folder(folder):
    folder.picture("sets/art/tree.png", 100, 200)
    image = element("image", source="art/tree.png")
    part = element("tile", image, id=7, x=10, y=20, width=30, height=40, class_="bush")
    folder.write("sets/trees.tsx", tileset(element("tile", image, id=0) + part, image=None))
    level = folder.map(element("tileset", firstgid=3, source="sets/trees.tsx"))
    assert (box(level.tiles[3]), box(level.tiles[10])) == ((0, 0, 100, 200), (10, 20, 30, 40))
    assert level.tiles[10].class_name == "bush"
    assert {Path(name).name for name in level.files} == {"map.tmx", "trees.tsx", "tree.png"}


def test_an_embedded_image(folder):
    text = base64.b64encode((folder.path / "sheet.png").read_bytes()).decode()
    image = element("image", element("data", text, encoding="base64"), format="png")
    assert image_size(folder.map(tileset(image, image=None)).tiles[8].picture.file) == (256, 64)


def test_a_tile_has_its_animation_properties_and_shapes(folder):
    frames = element("frame", tileid=1, duration=80) + element("frame", tileid=3, duration=120)
    shapes = objects(element("object", x=4, y=6, width=10, height=2, rotation=90))
    body = properties(width="wide", Source=2) + element("animation", frames) + shapes
    level = folder.map(tileset(element("tile", body, id=1, probability=0.25), firstgid=5))
    tile = level.tiles[6]
    assert (tile.animation, tile.probability) == (((6, 80), (8, 120)), 0.25)
    assert tile.properties == {"width": "wide", "source": 2}
    assert tile.shapes[0].points == ((4, 6), (4, 16), (2, 16), (2, 6))
    assert not list(level.objects)


def test_shapes_of_an_isometric_tileset_lie_on_the_diamond_at_its_foot(folder):
    grid = element("grid", orientation="isometric", width=64, height=32)
    square = element("tile", objects(element("object", width=32, height=32)), id=0)
    (shape,) = folder.map(tileset(grid + square, tileheight=64)).tiles[1].shapes
    assert shape.points == ((32, 32), (64, 48), (32, 64), (0, 48))


@pytest.mark.parametrize(
    ("flips", "corners"),
    [
        (0, [(3, -16), (67, -16), (67, 16), (3, 16)]),
        (FLIP_X | FLIP_Y, [(67, 16), (3, 16), (3, -16), (67, -16)]),
        (FLIP_DIAGONAL, [(3, -48), (3, 16), (35, 16), (35, -48)]),
        (FLIP_DIAGONAL | FLIP_X, [(35, -48), (35, 16), (3, 16), (3, -48)]),
    ],
)
def test_flips_keep_the_box_on_its_anchor(folder, flips, corners):
    tile = folder.map(tileset(element("tileoffset", x=3, y=16))).tiles[1]
    assert np.array_equal(tile_corners(tile, flips), corners)


def test_a_tile_fitted_to_the_grid(folder):
    fitted = tileset(tileheight=64, tilerendersize="grid", fillmode="preserve-aspect-fit")
    corners = tile_corners(folder.map(fitted).tiles[1])
    assert np.array_equal(corners, [(16, -32), (48, -32), (48, 0), (16, 0)])


def wang_set(color_tag, wangid, **attributes):
    colors = element(color_tag, name="grass") + element(color_tag, name="water")
    tiles = element("wangtile", tileid=2, wangid=wangid) + element("wangtile", tileid=99)
    return element("wangsets", element("wangset", colors + tiles, **attributes))


@pytest.mark.parametrize(
    "body",
    [
        wang_set("wangcolor", "0,2,0,1,0,0,0,1", type="corner"),
        wang_set("wangcornercolor", "0x10001020"),
        element("terraintypes", element("terrain", name="grass") + element("terrain", name="water"))
        + element("tile", id=2, terrain="0,1,,0"),
    ],
)
def test_terrain_of_every_age(folder, body):
    (terrain,) = folder.map(tileset(body)).tilesets[0].terrains
    assert [color.name for color in terrain.colors] == ["grass", "water"]
    assert (terrain.kind, terrain.tiles) == ("corner", {3: (0, 2, 0, 1, 0, 0, 0, 1)})


def test_maps_that_share_a_cache_share_a_tileset_only_where_it_reads_the_same(folder):
    folder.write("tiles.tsx", tileset())
    cache = {}

    def read(first_gid=1, **grid):
        body = element("tileset", firstgid=first_gid, source="tiles.tsx")
        return read_map(folder.write("map.tmx", tmx(body, **grid)), cache)

    first, again = read(), read()
    assert (again.tilesets[0] is first.tilesets[0], again.files) == (True, first.files)
    assert {Path(file).name for file in again.files} == {"map.tmx", "tiles.tsx", "sheet.png"}
    assert min(read(first_gid=20).tiles) == 20
    assert read(orientation="orthogonal").tiles[1].alignment == (0, 1)
