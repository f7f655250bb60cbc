import random

import numpy as np
import pytest
from scipy import ndimage

from d2kit.data.terrain import build_terrain, footprint, ground_layers
from d2kit.errors import ContentError
from d2kit.formats.tiled.model import FLIP_X
from tests.tiled_files import Folder, element, layer, objects, properties, tileset

GRASS, WALL, FENCE, TABLE, MUD, ROUGH_WALL, TREE = 1, 2, 3, 4, 5, 6, 9


def shaped(tag, points):
    return objects(element("object", element(tag, points=points)))


TILES = {
    GRASS: properties(surface="Grass"),
    WALL: properties(Collides="true"),
    FENCE: shaped("polyline", "30,1 62,17"),
    TABLE: properties(collides=True, low=True),
    MUD: properties(cost=3.0, surface="dirt"),
    ROUGH_WALL: shaped("polygon", "32,-2 68,16 32,34 -4,16"),
}
TILESETS = tileset("".join(element("tile", body, id=gid - 1) for gid, body in TILES.items()))
TILESETS += tileset(firstgid=TREE, tileheight=64)
GROUND = layer([[GRASS] * 3] * 2, properties(ground=True))


@pytest.fixture
def level(tmp_path):
    return lambda body, **attributes: Folder(tmp_path).map(TILESETS + body, **attributes)


def by_tile(cells):
    """How many of each tile's sixteen cells are set."""
    return cells.reshape(len(cells) // 4, 4, -1, 4).sum(axis=(1, 3)).tolist()


def test_walls_block_sight_and_low_things_do_not(level):
    terrain = build_terrain(level(GROUND + layer([[WALL, 0, TABLE], [0, 0, 0]], visible=0)))
    assert by_tile(terrain.walkable) == [[0, 16, 0], [16, 16, 16]]
    assert by_tile(terrain.opaque) == [[16, 0, 0], [0, 0, 0]]
    assert terrain.costs is None


def test_ground_gives_footing_costs_and_surfaces(level):
    ground = layer([[GRASS, 0, WALL], [MUD, GRASS, 0]], properties(ground=True))
    terrain = build_terrain(level(ground + layer([[0, TREE, 0], [0, 0, 0]])))
    assert by_tile(terrain.walkable) == [[16, 0, 0], [16, 16, 0]]
    assert not terrain.opaque.any()
    assert by_tile(terrain.costs) == [[16, 16, 16], [48, 16, 16]]
    spots = [(0.5, 0.5), (0.2, 1.9), (1.5, 0.5), (-0.5, 0)]
    assert [terrain.surface_at(*spot) for spot in spots] == ["grass", "dirt", "", ""]


def test_a_map_with_none_of_our_properties_is_walkable_wherever_it_has_tiles(level):
    rows = {"base": [7, 0, 0], "paths": [0, 7, 0], "trees": [0, 0, TREE], "roofs": [7, 0, 0]}
    plain = level("".join(layer([row, [0] * 3], name=name) for name, row in rows.items()))
    assert [each.name for each in ground_layers(plain)] == ["base", "paths"]
    assert by_tile(build_terrain(plain).walkable) == [[16, 16, 16], [0, 0, 0]]


def test_a_backdrop_lies_under_the_ground_and_a_map_without_tiles_is_all_floor(level):
    backdrop = element("imagelayer", element("image", source="sheet.png"))
    assert len(ground_layers(level(backdrop + GROUND + backdrop))) == 2
    assert build_terrain(level(backdrop, orientation="staggered")).walkable.sum() == 6 * 16


@pytest.mark.parametrize(
    ("flips", "blocked", "box"),
    [(0, np.s_[0, 4:8], (0, 1 / 16, 1, 1 / 16)), (FLIP_X, np.s_[0:4, 4], (1 / 16, 0, 1 / 16, 1))],
)
def test_a_fence_blocks_one_line_of_cells_and_flips_with_its_tile(level, flips, blocked, box):
    fenced = level(GROUND + layer([[0, FENCE | flips, 0], [0, 0, 0]]))
    opaque = build_terrain(fenced).opaque
    assert opaque[blocked].all()
    assert opaque.sum() == 4
    assert footprint(fenced.projection, fenced.tiles[FENCE], flips) == pytest.approx(box)


def test_walls_drawn_a_little_too_wide_leave_the_doorway_whole(level):
    terrain = build_terrain(level(GROUND + layer([[ROUGH_WALL, 0, ROUGH_WALL], [0, 0, 0]])))
    assert by_tile(terrain.walkable) == [[0, 16, 0], [16, 16, 16]]


@pytest.mark.parametrize("seed", range(30))
def test_no_fence_is_too_thin(level, seed):
    rng = random.Random(seed)
    line = [(x, rng.uniform(20, 44)) for x in (-5, rng.uniform(10, 80), 101)]
    sliver = line + [(x, y + rng.uniform(0, 9)) for x, y in reversed(line)]
    tag, points = ("polyline", line) if seed % 2 else ("polygon", sliver)
    outline = element(tag, points=" ".join(f"{x},{y}" for x, y in points))
    fence = objects(element("object", properties(collides=True) + outline))
    regions, _ = ndimage.label(build_terrain(level(GROUND + fence)).walkable)
    assert 0 not in (regions[0, 0], regions[-1, 0])
    assert regions[0, 0] != regions[-1, 0]


def test_objects_block_unless_they_become_entities(level):
    things = objects(
        element("object", gid=WALL, x=32, y=32),
        element("object", gid=WALL, x=64, y=32, type="Barrel"),
        element("object", properties(collides=True), x=64, y=32, width=16, height=32),
        element("object", properties(collides=True) + element("point"), x=10, y=40),
        element("object", x=32, y=32, width=32, height=32),
    )
    terrain = build_terrain(level(GROUND + things), prefabs={"barrel"})
    assert by_tile(terrain.opaque) == [[16, 0, 0], [1, 0, 8]]


@pytest.mark.parametrize(
    ("offset", "blocked"),
    [({"offsetx": 16, "offsety": 8}, [8, 8, 0]), ({"offsety": -32}, [16, 0, 0])],
)
def test_a_moved_layer_blocks_where_it_is_seen_but_a_raised_one_stays(level, offset, blocked):
    walls = layer([[TREE, 0, 0], [0, 0, 0]], properties(collides=True), **offset)
    assert by_tile(build_terrain(level(GROUND + walls)).opaque)[0] == blocked


@pytest.mark.parametrize("wrong", [{"collides": "maybe"}, {"cost": 0}, {"cost": "high"}])
def test_a_wrong_property_names_its_tile(tmp_path, wrong):
    broken = Folder(tmp_path).map(tileset(element("tile", properties(**wrong), id=0)) + GROUND)
    with pytest.raises(ContentError, match=f"tile 0: property '{next(iter(wrong))}' must be"):
        build_terrain(broken)
