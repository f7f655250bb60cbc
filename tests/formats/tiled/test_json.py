import json

import pytest

from d2kit.formats.tiled import TiledColor, read_map
from tests.tiled_files import JSON_MAP, JSON_TILESET, encoded


def json_map(folder, **fields):
    folder.write("tiles.tsj", json.dumps(JSON_TILESET))
    return read_map(folder.write("map.tmj", json.dumps(JSON_MAP | fields)))


def test_a_json_map_with_a_json_tileset(folder):
    level = json_map(folder)
    ground, things, backdrop = level.layers
    assert (ground.gids.tolist(), ground.offset, ground.visible) == ([[1, 2]], (1.5, 0), False)
    assert [item.shape.kind for item in things.objects] == ["point", "polygon", "text"]
    assert things.objects[0].class_name == "hero"
    assert things.objects[2].text == "Keep out"
    assert backdrop.picture.transparent == TiledColor(255, 0, 255)
    assert level.properties == {"lit": True, "fog": {"depth": 2.5}, "waves": (1, "two")}
    tile = level.tiles[2]
    assert (tile.offset, tile.animation, tile.class_name) == ((0, 8), ((1, 90),), "wall")
    assert tile.shapes[0].kind == "ellipse"
    assert level.tilesets[0].terrains[0].tiles == {1: (0, 1, 0, 1, 0, 1, 0, 1)}


@pytest.mark.parametrize("form", ["csv", "zstd"])
def test_chunks(folder, form):
    described, text = encoded([3, 4], form)
    chunk = {"x": -2, "y": 0, "width": 2, "height": 1, "data": [3, 4] if form == "csv" else text}
    layer = {"type": "tilelayer", "chunks": [chunk], **described}
    level = json_map(folder, infinite=True, layers=[layer])
    assert (level.layers[0].gids.tolist(), level.projection.first_cell) == ([[3, 4]], (-2, 0))


def test_a_json_template(folder):
    base = {"gid": 2, "name": "post"}
    template = {"type": "template", "tileset": JSON_MAP["tilesets"][0], "object": base}
    folder.write("post.tj", json.dumps(template))
    layer = {"type": "objectgroup", "objects": [{"id": 1, "template": "post.tj"}]}
    (item,) = json_map(folder, layers=[layer]).objects
    assert (item.name, item.gid, item.class_name) == ("post", 2, "wall")


def test_the_form_before_tiled_1_2(folder):
    old = JSON_TILESET | {
        "firstgid": 1,
        "tiles": {"1": {"probability": 0.5}},
        "tileproperties": {"2": {"glow": "#102030"}},
        "tilepropertytypes": {"2": {"glow": "color"}},
    }
    level = json_map(folder, tilesets=[old], properties={"depth": 3})
    assert level.properties == {"depth": 3}
    assert level.tiles[2].probability == 0.5
    assert level.tiles[3].properties == {"glow": TiledColor(16, 32, 48)}
