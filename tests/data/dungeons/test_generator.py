import functools
import hashlib
import os
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy import ndimage

from d2kit.data.dungeons import Visit, generate_dungeon
from d2kit.errors import ContentError
from d2kit.formats.tiled import ObjectLayer, read_map
from d2kit.formats.tiled.writer import tmx_bytes
from d2kit.tools.dungeons import obstacles_to_finishing
from tests.dungeon_files import (
    CANDLES,
    FIRST_PROP,
    RECIPE,
    SOLID,
    of_class,
    open_squares,
    square,
    write_palette,
)
from tests.tiled_files import Folder, layer, tileset, tmx

SEEDS = range(int(os.environ.get("D2KIT_DUNGEON_SEEDS", "8")))
STYLES = ["rooms", "caves"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = Folder(tmp_path_factory.mktemp("dungeons"))
    write_palette(made)
    return made


@pytest.fixture(scope="module")
def generate(folder):
    load = functools.cache(lambda path: read_map(folder.path / path))

    def generated(seed=1, level=1, above="village", below="pit", **changes):
        return generate_dungeon(replace(RECIPE, **changes), Visit(seed, level, above, below), load)

    return generated


def without(level, unwanted):
    kept = ObjectLayer(objects=tuple(item for item in level.objects if item is not unwanted))
    return replace(level, layers=(*level.tile_layers, kept))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("shape", [{}, {"size": (40, 31), "room_size": (5, 8), "door_chance": 1}])
def test_every_seed_can_be_finished_and_none_without_all_its_keys(generate, style, shape):
    for seed in SEEDS:
        level = generate(seed, style=style, **shape)
        assert list(obstacles_to_finishing(level, SOLID)) == [], seed
        assert len(of_class(level, "exit")) == len(of_class(level, "key")) == 2
        for key in of_class(level, "key"):
            problems = map(str, obstacles_to_finishing(without(level, key)))
            assert any("the exit at" in problem for problem in problems), seed


@pytest.mark.parametrize("style", STYLES)
def test_monsters_stand_apart_on_open_ground_and_chests_can_be_reached(generate, style):
    for seed in SEEDS:
        level = generate(seed, style=style)
        free, monsters = open_squares(level), of_class(level, "rat")
        for item in of_class(level, *SOLID):
            assert free[square(item)], seed
            free[square(item)] = False
        start = of_class(level, "start")[0]
        regions, _ = ndimage.label(free)
        reached = regions == regions[square(start)]
        beside = ndimage.binary_dilation(reached)
        assert all(reached[square(item)] for item in monsters), seed
        assert all(beside[square(item)] for item in of_class(level, "chest")), seed
        assert len(set(map(square, monsters))) == len(monsters) > 0
        assert min(np.abs(np.subtract(each.centre, start.centre)).max() for each in monsters) > 8


@pytest.mark.parametrize("style", STYLES)
def test_walls_match_their_neighbours_and_close_the_level(generate, style):
    level = generate(style=style)
    ground, _, walls, _ = (each.gids for each in level.tile_layers)
    floor = (ground > 0) & (walls == 0)
    touches_floor = ndimage.maximum_filter(np.pad(floor, (0, 1)), 2, mode="constant")
    sides = level.tilesets[0].terrains[1].tiles
    for y, x in np.argwhere(walls):
        corners = touches_floor[[y, y + 1, y + 1, y], [x + 1, x + 1, x, x]]
        assert list(sides[walls[y, x]][1::2]) == np.where(corners, 1, 2).tolist()
    assert (ground[ndimage.binary_dilation(floor, np.ones((3, 3)))] > 0).all()


def test_doors_fill_a_gap_in_a_wall_that_runs_their_way(generate):
    level = generate(door_chance=1)
    walls = level.tile_layers[2].gids
    assert of_class(level, "door-x") and of_class(level, "door-y")
    for y, x in map(square, of_class(level, "door-x")):
        assert (walls[y, x - 1 : x + 2] > 0).tolist() == [True, False, True]
    for y, x in map(square, of_class(level, "door-y")):
        assert (walls[y - 1 : y + 2, x] > 0).tolist() == [True, False, True]


def test_there_are_loops_unless_none_are_wanted(generate):
    def rock_islands(loops):
        level = generate(size=(96, 96), room_size=(7, 9), loops=loops)
        ground, _, walls, _ = (each.gids for each in level.tile_layers)
        return ndimage.label((ground == 0) | (walls > 0), np.ones((3, 3)))[1] - 1

    assert rock_islands(0) == 0
    assert rock_islands(1) >= 5


def test_tiles_are_picked_by_their_probability(generate):
    counts = Counter(generate(size=(96, 96)).tile_layers[0].gids.ravel().tolist())
    assert counts[2] / counts[1] == pytest.approx(0.25, abs=0.05)
    assert counts[3] == 0


def test_the_level_chooses_monsters_and_treasure(generate):
    deep = {"ghoul", "lich", "gilt-chest"}
    shallow, deeper = ({item.class_name for item in generate(level=n).objects} for n in (1, 6))
    assert (shallow & deep, deeper & deep) == (set(), deep)
    assert "chest" in shallow - deeper
    assert "spikes" in shallow & deeper


@pytest.mark.parametrize("style", STYLES)
def test_a_set_piece_arrives_whole(generate, style):
    level = generate(style=style)
    (lever,), (trap,) = of_class(level, "lever"), of_class(level, "trap")
    y, x = square(lever)
    assert level.tile_layers[3].gids[y - 2, x + 1] == 1 + FIRST_PROP
    assert np.subtract(trap.centre, lever.centre) == pytest.approx((2.5, -1))
    assert lever.properties["target"].id == trap.id


def test_a_prop_that_shines_gets_its_light(generate):
    level = generate()
    lights, candles = (
        of_class(level, "light"),
        np.argwhere(level.tile_layers[3].gids == 1 + CANDLES),
    )
    assert sorted(map(square, lights)) == list(map(tuple, candles))
    assert lights[0].properties == {"light.radius": 2.5}


def test_stairs_lead_to_the_areas_above_and_below(generate):
    level = generate()
    assert [item.name for item in of_class(level, "start")] == ["from-village", "from-pit"]
    assert [item.properties["exit.to"] for item in of_class(level, "exit")] == ["village", "pit"]
    alone = generate(above="", below="")
    assert (len(of_class(alone, "start")), of_class(alone, "exit")) == (1, [])


@pytest.mark.parametrize(
    ("style", "digest"), [("rooms", "8353c3e6504b"), ("caves", "4c7e3f5343d8")]
)
def test_a_seed_gives_the_same_level_everywhere(generate, style, digest):
    """Saves hold the seed, not the map: a change here moves the walls of saved games."""
    saved = tmx_bytes(generate(7, style=style), lambda _: "kit.tsx")
    assert hashlib.sha256(saved).hexdigest()[:12] == digest


def test_a_tight_recipe_grows_instead_of_failing(generate):
    level = generate(size=(24, 24), room_size=(9, 11))
    assert level.projection.columns > 24
    assert list(obstacles_to_finishing(level, SOLID)) == []


def test_an_exported_level_reads_back_the_same(generate, folder):
    level = generate(keys=('<"b\u00f6ne" & key>',))
    copy = read_map(folder.write("copy.tmx", tmx_bytes(level, lambda _: "kit.tsx")))
    for ours, theirs in zip(level.tile_layers, copy.tile_layers, strict=True):
        assert (ours.name, ours.properties) == (theirs.name, theirs.properties)
        assert np.array_equal(ours.gids, theirs.gids)
    copies = {item.id: item for item in copy.objects}
    for item in level.objects:
        same = copies.pop(item.id)
        assert (item.class_name, item.properties) == (same.class_name, same.properties)
        assert np.allclose(item.shape.points, same.shape.points, atol=1e-4)
    assert not copies


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"size": (24, 24), "keys": tuple("abcdefghijklmnop")},
            "too little space; give it a larger :size",
        ),
        ({"inlays": ("pavng",)}, "did you mean 'paving'"),
        ({"palette": "foreign.tmx"}, "terrain set 'walls': a palette's tilesets need this"),
        ({"set_pieces": ("foreign.tmx",)}, "the palette lacks its tileset 'tiles'"),
        ({"set_pieces": ("closet.tmx",)}, "closet.tmx: this set piece has no way in"),
    ],
)
def test_a_recipe_that_cannot_work_says_why(generate, folder, changes, message):
    folder.write("foreign.tmx", tmx(tileset() + layer([[1] * 3] * 2)))
    folder.write("closet.tmx", tmx('<tileset source="kit.tsx"/>' + layer([[1] * 3] * 2)))
    with pytest.raises(ContentError, match=message):
        generate(**changes)


def test_a_broken_tile_refuses_a_palette_only_if_some_seed_could_place_it(tmp_path):
    write_palette(Folder(tmp_path))
    kit = (tmp_path / "kit.tsx").read_text().replace("<wangsets", '<tile id="95"></tile><wangsets')

    def generate_with_broken(tile):
        lost = '<animation><frame tileid="999" duration="1"/></animation>'
        (tmp_path / "kit.tsx").write_text(re.sub(f'<tile id="{tile}".*?>', rf"\g<0>{lost}", kit))
        return generate_dungeon(RECIPE, Visit(1, 1, "a", "b"), lambda to: read_map(tmp_path / to))

    assert generate_with_broken(95).tiles[96].mistake
    for ground_prop_or_stairs in (1, FIRST_PROP + 1, FIRST_PROP + 10):
        with pytest.raises(ContentError, match="tile 999, which is gone"):
            generate_with_broken(ground_prop_or_stairs)
