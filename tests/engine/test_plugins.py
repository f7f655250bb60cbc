from dataclasses import dataclass

import pytest

from d2kit import Config, D2KitError, Game, Health, Player, Plugin, Run, hero, heroes
from d2kit.engine.dependencies import choose_plugins
from d2kit.engine.reload import reload_game


def chosen(*own, **config):
    return [plugin.name for plugin in choose_plugins(Config(**config), own)]


def test_a_plugin_brings_what_it_requires_in_the_kits_own_order():
    assert chosen(plugins=()) == ["engine"]
    names = chosen(Plugin("mine", requires=["loot", "statuses"]), plugins=("spatial",))
    assert names[:3] == ["engine", "spatial", "stats"] and names[-1] == "mine"
    assert names.index("statuses") < names.index("items") < names.index("loot")
    assert "story" not in names


def test_a_games_plugins_follow_those_that_they_require():
    own = Plugin("shop", requires="money"), Plugin("weather"), Plugin("money")
    assert chosen(*own, plugins=()) == ["engine", "money", "shop", "weather"]


def test_a_games_plugin_may_share_the_name_of_one_that_it_requires():
    assert chosen(Plugin("stats", requires="stats"), plugins=())[-2:] == ["stats", "stats"]


def test_leaving_a_feature_out_takes_those_that_require_it():
    assert {"items", "loot", "vendors"} <= set(chosen()) - set(chosen(without=("items",)))
    assert "story" in chosen(without=("items",))


@pytest.mark.parametrize(
    ("own", "config", "message"),
    [
        (
            [Plugin("a", requires="lot")],
            {},
            "'a' names an unknown plugin 'lot'; did you mean 'loot'",
        ),
        ([], {"plugins": ("spacial",)}, ":plugins names an unknown plugin 'spacial'; did you"),
        ([], {"without": ("stroy",)}, ":without names an unknown plugin 'stroy'; did you mean"),
        (
            [Plugin("a", requires="b"), Plugin("b", requires="c"), Plugin("c", requires="b")],
            {},
            "require each other: b requires c requires b",
        ),
        (
            [Plugin("a", requires="loot")],
            {"without": ("items",)},
            "'a' requires 'loot', and so 'items', which :without leaves out",
        ),
        ([], {"without": ("spatial",)}, "requires 'arpg', and so 'spatial', which :without"),
        ([], {"without": ("engine",)}, "requires 'engine', which :without leaves out"),
    ],
)
def test_missing_and_circular_plugins_are_named(own, config, message):
    with pytest.raises(D2KitError, match=f"game.sexp: .*{message}"):
        chosen(*own, **config)


def test_a_table_of_a_feature_that_is_left_out_is_named(write_game):
    files = {"game.sexp": "(defgame :without (skills))"}
    with pytest.raises(D2KitError, match="the table 'skills', whose plugin is left out"):
        Game.load(write_game("(defprefab rat (weapon :skill bite))", files=files))


def test_a_game_needs_neither_hero_nor_map(write_counter):
    game = Game.load(write_counter())
    world = game.start(heroes=["", ""])
    assert [one[Player].number for one in heroes(world)] == [0, 1]
    assert world.state(Run).tallies == {"score": 0}
    assert not hero(world).has(Health) and world.having(Health) == []
    with pytest.raises(KeyError, match="no plugin declares the component 'health'"):
        hero(world).add(Health)
    with pytest.raises(D2KitError, match="this game has no maps"):
        game.start(map="field")


def test_an_action_rpg_needs_its_hero(write_game):
    with pytest.raises(D2KitError, match="there is no hero to play"):
        Game.load(write_game(hero="")).start()


def test_other_plugins_wait_for_a_new_run(write_counter):
    game = Game.load(folder := write_counter())
    world = game.start()
    (folder / "game.sexp").write_text('(defgame :plugins (spatial) :scripts ("rules.py"))')
    with pytest.raises(D2KitError, match="needs a new run"):
        reload_game(game, world=world)
    assert "spatial" in reload_game(game).content.plugins.included


def test_hooks_run_in_order_and_are_replaced_by_name():
    first, second = Plugin("first"), Plugin("second")
    first.hook("greet", "a")(lambda name: f"hello {name}")
    first.hook("greet", "b")(lambda name: "hm")
    second.hook("greet", "a")(lambda name: f"hi {name}")
    joined = Plugin()
    joined.include(first)
    joined.include(second)
    assert joined.call_hooks("greet", "you") == ["hi you", "hm"]
    assert first.call_hooks("greet", "you")[0] == "hello you"


def test_a_game_may_have_rules_named_like_the_kits(write_game):
    own = Plugin()

    @own.rules("scores")
    @dataclass(frozen=True)
    class Points:
        kill: int = 1

    world = Game.load(write_game("(defrules scores :kill 5)"), plugins=[own]).start()
    assert world.rules(Points).kill == 5
