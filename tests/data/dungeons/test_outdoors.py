import functools
import hashlib
import os
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

from d2kit import MoveTo
from d2kit.data.dungeons import Visit, generate_dungeon
from d2kit.data.terrain import build_terrain
from d2kit.errors import ContentError
from d2kit.formats.tiled import read_map
from d2kit.formats.tiled.writer import tmx_bytes
from d2kit.spatial.maps.exits import Exit
from d2kit.testing import Sandbox
from d2kit.tools.dungeons import obstacles_to_finishing
from tests.dungeon_files import (
    COUNTRY,
    DECK,
    FIRST_PROP,
    OAK,
    RECIPE,
    SOLID,
    of_class,
    open_squares,
    square,
    write_palette,
)
from tests.tiled_files import Folder, element, layer, objects, properties, tmx

SEEDS = range(int(os.environ.get("D2KIT_DUNGEON_SEEDS", "4")))
PAVING, MOSS, WATER = 31, 47, 63  # The gids of the tiles that are all of one terrain.


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = Folder(tmp_path_factory.mktemp("outdoors"))
    write_palette(made)
    ground = np.ones((7, 7), int)
    ground[:2], ground[3, 3], ground[5:, 3] = 0, WATER, PAVING
    deck = np.where(ground == WATER, 1 + DECK, 0)
    things = element("object", element("point"), id=1, type="start", name="from-den", x=112, y=112)
    layers = layer(ground, properties(ground=True)) + layer(
        deck, properties(ground=True, bridge=True)
    )
    source = element("tileset", firstgid=1, source="kit.tsx")
    made.write("den.tmx", tmx(source + layers + objects(things), width=7, height=7))
    return made


@pytest.fixture(scope="module")
def generate(folder):
    load = functools.cache(lambda path: read_map(folder.path / path))

    def generated(seed=1, above="village", recipe=COUNTRY, **changes):
        return generate_dungeon(replace(recipe, **changes), Visit(seed, 1, above, "pit"), load)

    return generated


def gids(level, name):
    return next(each.gids for each in level.tile_layers if each.name == name)


@pytest.mark.parametrize(
    "shape",
    [
        {"set_pieces": ("shrine.tmx", "den.tmx")},
        {"size": (30, 70), "rivers": 2, "flooded": 1, "above": ""},
        {"size": (24, 24), "flooded": 0, "crossings": (), "woods": 1, "above": ""},
    ],
)
def test_all_can_be_reached_and_nobody_can_walk_round_an_exit_to_the_edge(generate, shape):
    for seed in SEEDS:
        level = generate(seed, **shape)
        assert list(obstacles_to_finishing(level, SOLID, COUNTRY.stationed_prefabs)) == [], seed
        free = open_squares(level)
        for way in of_class(level, "exit"):
            (left, top), _, (right, bottom), _ = np.array(way.shape.points, int)
            free[top:bottom, left:right] = False
        regions, _ = ndimage.label(free)
        reached = regions == regions[square(of_class(level, "pedlar")[0])]
        assert reached.sum() == reached[5:-5, 5:-5].sum(), seed
        assert all(reached[square(item)] for item in of_class(level, "rat", "chest")), seed


def test_the_only_way_over_a_river_is_its_bridge(generate):
    level = generate()
    assert (gids(level, "ground")[gids(level, "bridges") == 1 + DECK] == WATER).any()
    washed_away = tuple(each for each in level.layers if each.name != "bridges")
    problems = map(str, obstacles_to_finishing(replace(level, layers=washed_away)))
    assert any("the exit at" in problem for problem in problems)


def test_a_road_joins_the_two_ends(generate):
    level = generate(rivers=0)
    stretches, _ = ndimage.label(gids(level, "ground") == PAVING, np.ones((3, 3)))
    first, last = (stretches[square(start)] for start in of_class(level, "start"))
    assert first == last > 0


@pytest.mark.parametrize("style", ["rooms", "caves", "outdoors"])
def test_objects_stand_at_the_entrance_and_the_exit(generate, style):
    recipe = COUNTRY if style == "outdoors" else replace(RECIPE, style=style)
    level = generate(recipe=recipe, at_entrance=("pedlar", "cart"), at_exit=("gate",))
    first, last = of_class(level, "start")
    for name, start in (("pedlar", first), ("cart", first), ("gate", last)):
        (item,) = of_class(level, name)
        assert item.name == name
        assert 0 < np.abs(np.subtract(item.centre, start.centre)).max() < 8


@pytest.mark.parametrize("style", ["caves", "outdoors"])
def test_a_set_piece_keeps_its_bridge_and_its_start_is_not_the_usual_one(generate, style):
    recipe = COUNTRY if style == "outdoors" else replace(RECIPE, style=style)
    level = generate(recipe=recipe, set_pieces=("den.tmx",))
    den, entrance, _, usual = of_class(level, "start")
    assert (den.name, usual.name, usual.centre) == ("from-den", "start", entrance.centre)
    assert gids(level, "ground")[square(den)] == WATER
    assert list(obstacles_to_finishing(level, SOLID)) == []


def test_a_recipe_chooses_among_the_terrains_and_props_of_its_tilesets(generate):
    usual = generate(recipe=RECIPE, style="caves", set_pieces=())
    chosen = generate(
        recipe=RECIPE, style="caves", set_pieces=(), walls="tiles", ground="moss", themes=("tomb",)
    )
    assert np.bincount(gids(chosen, "ground").ravel())[1:].argmax() + 1 == MOSS
    store = 1 + FIRST_PROP + 3
    assert store in gids(usual, "props") and store not in gids(chosen, "props")
    assert MOSS in gids(generate(), "ground") and MOSS not in gids(generate(patches=()), "ground")
    assert 1 + OAK in gids(generate(), "props")


def test_a_seed_gives_the_same_country_everywhere_and_it_can_be_exported(generate, folder):
    level = generate(7)
    saved = tmx_bytes(level, lambda _: "kit.tsx")
    copy = read_map(folder.write("copy.tmx", saved))
    assert np.array_equal(build_terrain(copy).walkable, build_terrain(level).walkable)
    for ours, theirs in zip(of_class(level, "exit"), of_class(copy, "exit"), strict=True):
        assert np.allclose(ours.shape.points, theirs.shape.points)
    assert hashlib.sha256(saved).hexdigest()[:12] == "313d5b3bbcbf"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"trees": ("oka",)}, "unknown tile 'oka'"),
        ({"rivers": 0, "crossings": ("dek",)}, "did you mean 'deck'"),
        ({"themes": ("tombs",)}, "did you mean 'tomb'"),
        ({"water": "moss"}, "its :water, 'moss', must collide"),
        ({"road": "water"}, "'water' collides"),
        ({"water": ""}, "need the name of a terrain as :water"),
        ({"doors": ("a", "b")}, "outdoors has no :doors"),
        ({"size": (24, 24), "rivers": 8}, "fewer :set-pieces and :rivers"),
    ],
)
def test_a_recipe_that_cannot_work_says_why(generate, changes, message):
    with pytest.raises((ContentError, ValueError), match=message):
        generate(**changes)


def test_the_manuals_moor_can_be_walked_from_end_to_end():
    page = (Path(__file__).parents[3] / "docs/dungeons.md").read_text(encoding="utf-8")
    tables = re.search(r"## Outdoors.*?```lisp\n(.*?)```", page, re.DOTALL)[1]
    box = Sandbox("demo", tables=tables, map="moor")
    box.world.pause("brains")
    assert box.all("waypoint")[0].position.distance_to(box.hero.position) < 5
    way = next(one for one in box.world.having(Exit) if one[Exit].to == "grotto")
    box.send(MoveTo(0, way.position))
    box.run_until(lambda: box.world.area == "grotto", seconds=90)
