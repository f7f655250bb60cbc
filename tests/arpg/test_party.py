"""The rules of playing together, with no network."""

import json

import pytest

from d2kit import (
    AcceptTrade,
    Cheat,
    Corpse,
    Experience,
    Game,
    Health,
    Interact,
    Inventory,
    JoinGame,
    MoveTo,
    OfferGoods,
    Pickup,
    Plugin,
    Point,
    QuitGame,
    Refused,
    Respawn,
    Run,
    Session,
    Touched,
    digest,
    hero,
    heroes,
    is_a,
    party,
    travel,
)
from d2kit.arpg.travel.portals import portal_of
from d2kit.engine.characters import character_document
from d2kit.engine.reload import reload_game
from d2kit.engine.saves.document import Capture, resume
from d2kit.spatial.areas.exploration import explored
from tests.coop import ROOM, bases, join, write_shared_game
from tests.helpers import do, run_for, run_until


@pytest.fixture
def start(write_game):
    def begin(tables="", plugins=(), **maps):
        game = Game.load(write_shared_game(write_game, tables, **maps), plugins=plugins)
        world = game.start()
        return game, world, hero(world), join(world, "bob")

    return begin


def go(world, entity, area):
    travel(world, area, hero=entity)
    world.step()


def as_hero(world, entity, effects):
    with world.visiting(entity):
        do(world, effects, source=entity)


def all_of(world, prefab):
    return [one for one in world.having() if is_a(world, one, prefab)]


def with_letters(**places):
    rows = [list(row) for row in ROOM.splitlines()]
    for letter, (x, y) in places.items():
        rows[y][x] = letter
    return "\n".join(map("".join, rows))


def test_players_walk_in_different_areas_at_once_and_see_only_their_own(start):
    _, world, ann, bob = start(cave=with_letters(r=(30, 2)), legend={"r": "rat"})
    go(world, bob, "cave")
    world.send(MoveTo(0, Point(9, 2)))
    world.send(MoveTo(1, Point(9, 7)))
    run_for(world, 3)
    assert ann.position.distance_to(Point(9, 2)) + bob.position.distance_to(Point(9, 7)) < 0.1
    seen = {area: (heroes(world), len(all_of(world, "rat"))) for area in world.each_area()}
    assert seen == {"cave": ([bob], 1), "town": ([ann], 0)}
    go(world, bob, "town")
    assert (world.areas.names, heroes(world)) == (["town"], [ann, bob])


def test_a_system_runs_in_each_live_area_unless_it_asks_for_once(start):
    plugin, ran = Plugin(), []
    plugin.system("each")(lambda world: ran.append(world.area))
    plugin.system("once", once=True)(lambda world: ran.append("once"))
    _, world, _, bob = start(plugins=[plugin])
    go(world, bob, "cave")
    ran.clear()
    world.step()
    assert ran == ["cave", "once", "town"]


def test_a_delayed_effect_happens_where_it_was_set_off(start):
    _, world, ann, bob = start()
    go(world, bob, "cave")
    as_hero(world, ann, "(after 1 (spawn rat))")
    run_for(world, 2)
    assert {area: len(all_of(world, "rat")) for area in world.each_area()} == {"cave": 0, "town": 1}


def test_the_digest_and_a_save_do_not_depend_on_whose_screen_it_is(start):
    game, world, ann, bob = start(cave=with_letters(r=(30, 2)), legend={"r": "rat"})
    go(world, bob, "cave")
    world.viewer = ann
    twin = resume(game, json.loads(json.dumps(Capture(Session(world)).document())), "twin").world
    twin.viewer = hero(twin, 1)
    for each in (world, twin):
        each.send(MoveTo(1, Point(20, 7)))
        run_for(each, 2)
    assert (world.area, twin.area, digest(world)) == ("town", "cave", digest(twin))


def test_an_edit_reaches_every_live_area_and_those_who_are_away(start):
    game, world, ann, bob = start()
    cy = join(world, "cy")
    go(world, bob, "cave")
    world.send(QuitGame(2))
    world.step()
    table = game.source.folder / "tables/base.sexp"
    table.write_text(
        table.read_text().replace("(health :max 100) (experience)", "(health :max 70) (experience)")
    )
    reload_game(game, [str(table)], world)
    assert join(world, "cy") == cy
    assert [one[Health].full for one in (ann, bob, cy)] == [70] * 3


def test_players_whose_area_has_left_the_game_wake_in_town(start):
    game, world, _ann, bob = start()
    go(world, bob, "cave")
    document, table = Capture(Session(world)).document(), game.source.folder / "tables/base.sexp"
    table.write_text(table.read_text().replace("(defarea cave", "(defarea mine"))
    loaded = resume(Game.load(game.source.folder), document, "save").world
    loaded.step()
    assert (loaded.areas.names, len(heroes(loaded))) == (["town"], 2)


def test_nothing_is_special_about_the_first_player(start):
    _, world, ann, bob = start(
        "(defquest rats :starts (all) :objective (kill rat 1) :rewards (give-gold 5))"
    )
    world.send(QuitGame(0))
    run_for(world, 1)
    do(world, "(kill)", world.spawn("rat", bob.position), source=bob)
    run_for(world, 1)
    assert (party(world), hero(world), bob[Inventory].gold, ann[Inventory].gold) == (
        [bob],
        bob,
        55,
        50,
    )


def test_the_world_stands_still_while_everyone_is_away(start):
    _, world, _, bob = start()
    as_hero(world, bob, "(after 1 (set-flag rung))")
    world.send(QuitGame(0))
    world.send(QuitGame(1))
    run_for(world, 3)
    assert not world.state(Run).flags
    assert join(world, "bob") == bob and world.state(Run).flags


def test_quests_reward_everyone_and_kills_those_nearby(start):
    _, world, ann, bob = start(
        "(defquest rats :starts (all) :objective (kill rat 1) :rewards (give-item gem))"
    )
    cy, di = join(world, "cy"), join(world, "di")
    go(world, di, "cave")
    run_for(world, 1)
    with world.visiting(ann):
        cy.position = (50, 4)
        do(world, "(kill)", world.spawn("rat", ann.position), source=ann)
    run_for(world, 1)
    assert [one[Experience].points for one in party(world)] == [10, 10, 0, 0]
    assert all(bases(one) == ["gem", "tonic"] for one in (ann, bob, cy, di))


def test_monsters_grow_with_the_heroes_in_their_area_and_keep_their_share_of_health(start):
    _, world, _ann, bob = start()
    rat = world.spawn("rat", (20, 4))
    rat[Health].wounds = 75
    assert rat[Health].full == 150
    go(world, bob, "cave")
    assert (rat[Health].full, rat[Health].share) == (100, 0.5)


def test_each_has_their_own_loot_but_a_quest_item_drops_once_and_stays_in_the_run(start):
    _, world, ann, bob = start()
    as_hero(world, ann, "(drop-item gem) (drop-item relic)")
    assert len(world.having(Pickup)) == 3
    for thing in world.having(Pickup):
        world.emit(Touched(thing, bob))
    assert (bases(bob), len(world.having(Pickup))) == (["gem", "relic", "tonic"], 1)
    world.send(QuitGame(1))
    world.step()
    assert (bases(ann), bases(bob)) == (["relic", "tonic"], ["gem", "tonic"])


def test_each_has_their_own_automap_and_portal(start):
    _, world, ann, bob = start()
    bob.position = (55, 4)
    run_for(world, 1)
    assert explored(world, bob)[4, 55] and not explored(world, ann)[4, 55]
    for entity, x in ((ann, 20.5), (bob, 40.5)):
        go(world, entity, "cave")
        with world.visiting(entity):
            entity.position = (x, 4.5)
        as_hero(world, entity, "(open-portal gate)")
    world.send(Interact(0, portal_of(world, ann).far_end))
    run_until(world, lambda: world.areas.of(ann) == "town")
    world.send(Interact(0, portal_of(world, bob).town_end))
    run_until(world, lambda: world.areas.of(ann) == "cave")
    assert ann.position.x == 40.5 and portal_of(world, ann) and portal_of(world, bob)


def test_a_friend_raises_the_fallen_even_when_the_lives_have_run_out(start):
    _, world, ann, bob = start("(defdifficulty grim :lives 1)")
    as_hero(world, bob, "(kill)")
    world.send(Respawn(1))
    world.send(Interact(0, bob))
    run_for(world, 1)
    assert bob.has(Corpse) and world.state(Run).outcome == "running"
    run_for(world, 2)
    assert bob[Health].share == pytest.approx(0.5, abs=0.05)
    for entity in (ann, bob):
        as_hero(world, entity, "(kill)")
    assert world.state(Run).outcome == "lost"


def test_players_at_one_screen_travel_together(start):
    _, world, _ann, _bob = start()
    world.send(JoinGame(1, "hero"))
    world.step()
    go(world, hero(world, 2), "cave")
    assert [world.areas.of(one) for one in party(world)] == ["town", "cave", "cave"]


def test_only_those_allowed_to_may_cheat_and_only_a_hero_can_be_played(start):
    _, world, _, _ = start()
    cy, refusals = join(world, "cy", may_cheat=False), world.reader(Refused)
    world.send(Cheat(2, "(give-gold 9)"))
    world.send(JoinGame(-1, "rat", "di", "di"))
    world.step()
    assert (cy[Inventory].gold, len(party(world)), len(refusals.read())) == (50, 3, 2)


def test_a_character_brings_its_progress_within_the_games_limits(start):
    game, world, ann, _ = start()
    as_hero(world, ann, "(give-item gem) (give-item relic) (give-experience 150)")
    document = character_document(world, ann)
    document["components"]["experience"]["level"] = 10**9
    other = game.start(seed=5)
    cy = join(other, "cy", character=json.dumps(document))
    assert (bases(cy), cy[Experience].level) == (["gem", "tonic"], 50)
    ids = [held.item.id for one in party(other) for held in one[Inventory].items]
    assert len(set(ids)) == 3


def test_a_trade_is_all_or_nothing_and_a_changed_offer_must_be_accepted_again(start):
    _, world, ann, bob = start()
    as_hero(world, ann, "(give-item gem)")
    [gem] = [held.item.id for held in ann[Inventory].items if held.item.base == "gem"]
    world.emit(Touched(bob, ann))
    world.emit(Touched(ann, bob))
    for command in (
        OfferGoods(0, (gem,)),
        OfferGoods(1, (), 30),
        AcceptTrade(0, (), 30),
        OfferGoods(1, (), 1),
        AcceptTrade(1, (gem,)),
        AcceptTrade(0, (), 30),
    ):
        world.send(command)
    world.step()
    assert (bases(ann), ann[Inventory].gold) == (["gem", "tonic"], 50)
    world.send(AcceptTrade(0, (), 1))
    world.step()
    assert (bases(ann), ann[Inventory].gold) == (["tonic"], 51)
    assert (bases(bob), bob[Inventory].gold) == (["gem", "tonic"], 49)


ABSENCE = """
(deftable factions (name friends) (guards (heroes)))
(defprefab fighter (body) (movement :speed 1) (senses :sight 5) (brain (stay)))
(defprefab guard :extends fighter (faction guards) (health :max 500)
  (stats :damage-min 9 :damage-max 9))
(defprefab raider :extends fighter (faction monsters) (health :max 60)
  (stats :damage-min 2 :damage-max 2))
(defprefab sentry :extends guard (brain (patrol (20.5 7.5) (40.5 7.5))))
(defprefab weed :extends rat (respawns :after 30))
(defprefab miner (pulse :every 5 :delay 5 :catches-up 100 :effects (count ore)))
"""


@pytest.mark.parametrize("goes_on", [True, False])
def test_an_empty_area_that_goes_on_has_moved_fought_regrown_and_worked(start, goes_on):
    cave = with_letters(g=(50, 1), r=(52, 1), s=(20, 7), w=(10, 1), m=(12, 1))
    legend = {"g": "guard", "r": "raider", "s": "sentry", "w": "weed", "m": "miner"}
    game, world, ann, _ = start(ABSENCE, cave=cave, legend=legend)
    if not goes_on:
        table = game.source.folder / "tables/base.sexp"
        table.write_text(table.read_text().replace(":goes-on t", ""))
        reload_game(game, [str(table)], world)
    go(world, ann, "cave")
    with world.visiting(ann):
        do(world, "(kill)", all_of(world, "weed")[0], source=ann)
    go(world, ann, "town")
    run_for(world, 52)
    assert world.areas.names == ["town"] and not world.state(Run).flags
    go(world, ann, "cave")
    world.focus_on(ann)
    [raider], [sentry], [weed] = (all_of(world, name) for name in ("raider", "sentry", "weed"))
    assert (raider.has(Corpse), weed.has(Corpse)) == (goes_on, not goes_on)
    assert sentry.position.x == pytest.approx(32.5 if goes_on else 20.5, abs=0.3)
    assert world.state(Run).flags.get("ore", 0) == (10 if goes_on else 0)
