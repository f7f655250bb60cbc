from contextlib import closing

import pytest

from d2kit import Attack, Point, Session, current_level, digest, read_save, write_save
from d2kit.engine.reload import reload_game
from d2kit.testing import LocalNetwork, Sandbox
from d2kit.tools.check import find_mistakes
from tests.raised_maps import RECIPES, SHARDS, scenery_files

POT, ICE = Point(8.5, 10.5), Point(13.5, 8.5)
BOLT = "(defprefab bolt (projectile :speed 20 :range 9 :on-hit (damage 99)))"


@pytest.fixture
def box(write_game):
    return Sandbox(write_game(RECIPES + BOLT, files=scenery_files()), map="field")


def is_open(world, point):
    return current_level(world).can_walk_straight(point, point, 0.3)


def test_a_pot_breaks_and_leaves_loot_and_shards(box):
    (pot,) = box.all("pot")
    assert pot.position == POT and not is_open(box.world, POT)
    box.send(Attack(0, pot))
    box.run_until(lambda: not pot.alive)
    assert box.holds(f"(tile-is props (tiles {SHARDS - 1}) (8 10))") and is_open(box.world, POT)
    assert [one for one in box.world.within(POT, 2) if one.is_tagged("collectible")]


@pytest.mark.parametrize("start", ["11.5 8.5", "12.4 6.5"])
def test_a_wall_that_stops_sight_can_be_struck(box, start):
    box.do(f"(warp {start})")
    while box.all("ice"):
        box.send(Attack(0, box.all("ice")[0]))
        box.run_for(1)
        assert box.world.time < 10
    assert is_open(box.world, ICE) and current_level(box.world).sees(ICE, ICE)


def test_a_missile_breaks_it_too(box):
    box.do("(shoot bolt)", target=box.all("ice")[0])
    box.run_until(lambda: is_open(box.world, ICE), 1)


def test_entities_follow_tiles_that_effects_change(box):
    box.do("(clear-tiles props (8 10))")
    assert not box.all("pot") and box.holds("(tile-is props nil (8 10))")
    box.do("(set-tiles props (tiles 6) (5 5 2 1))")
    assert [one.position for one in box.all("pot")] == [(5.5, 5.5), (6.5, 5.5)]


def test_what_is_broken_stays_so_until_a_reset(box, tmp_path):
    box.do("(kill)", target=box.all("pot")[0])
    box.do("(damage 5)", target=box.all("ice")[0])
    write_save(tmp_path / "save", Session(box.world))
    loaded = read_save(tmp_path / "save", box.game).world
    assert digest(loaded) == digest(box.world) and is_open(loaded, POT)
    box.do("(reset-area field)")
    box.world.step(2)
    assert len(box.all("pot")) == len(box.all("ice")) == 1 and not is_open(box.world, POT)


def test_a_tile_outlasts_its_prefab(box, tmp_path):
    table = tmp_path / "game/tables/test.sexp"
    table.write_text(RECIPES.replace("defprefab pot", "defprefab jar"))
    game = reload_game(box.game, [str(table)], box.world)
    assert not is_open(box.world, POT) and not box.world.within(POT, 0.1)
    table.write_text(RECIPES)
    reload_game(game, [str(table)], box.world)
    assert len(box.all("pot")) == 1


def test_the_bot_breaks_through_to_what_it_wants(box):
    box.let_bot_play(20)
    assert not box.all("key")


def test_check_counts_the_ground_behind_as_open(box):
    assert [str(one) for one in find_mistakes(box.game.source)] == []


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ({"pot": "pott"}, "tile 6: unknown prefab 'pott'"),
        ({"remains": "shard"}, "tile 6: 'remains': unknown tile 'shard'"),
        ({"liquid": "wter"}, "tile 3: unknown liquid 'wter'"),
        ({"stairs": "1 0 1"}, "tile 1: property 'elevation' must be one number, or four,"),
        ({"stairs": "nan"}, "from 0 to 32"),
    ],
)
def test_check_finds_slips_in_tiles(make_game, slip, complaint):
    mistakes = find_mistakes(make_game(RECIPES, files=scenery_files(**slip)).source)
    assert complaint in " ".join(map(str, mistakes))


def test_a_guest_sees_it_break(box):
    with closing(LocalNetwork(box.game, box.world)) as network:
        guest = network.join()
        network.settle()
        box.world.send(Attack(0, box.all("pot")[0]))
        network.run_until(lambda: is_open(guest.world, POT))
        network.settle()
        assert digest(guest.world) == digest(box.world)
