"""Whatever a game's own Python keeps as state comes back from a save, or is refused at once."""

import math
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field, make_dataclass
from enum import Enum
from typing import Any, Literal

import pytest

from d2kit import ContentError, Entity, Game, Plugin, Point, Session, hero, read_save, write_save


class Weather(Enum):
    RAIN = 1
    SNOW = 2


@dataclass
class Branch:
    twigs: list["Branch"] = field(default_factory=list)


def game_with(folder, hint, default=None):
    plugin = Plugin()
    kind = plugin.state(make_dataclass("Diary", [("entry", hint, default), ("pages", int, 0)]))
    return Game.load(folder, plugins=[plugin]), kind


def saved_with(game, kind, value, file):
    world = game.start()
    world.state(kind).entry, world.state(kind).pages = value, 7
    write_save(file, Session(world))


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (float, -math.inf),
        (int, 0.5),
        (float, True),
        (None | int, 3),
        (int | str | None, "3"),
        (set[str], {"b", "a"}),
        (frozenset[Point], frozenset([Point(1, 2.5)])),
        (Weather, Weather.SNOW),
        (dict[tuple[int, int], bool], {(1, 2): True}),
        (dict[bool, str], {False: "[]"}),
        (dict[str, int], {"12": 1, "[": 2}),
        (dict[str, Any], {"a": [1, "b", None]}),
        (Counter[str], Counter("rats")),
        (list, [1, "a"]),
        (Branch, Branch([Branch([Branch()])])),
    ],
)
def test_a_value_comes_back_as_it_was(write_game, tmp_path, hint, value):
    game, kind = game_with(write_game(), hint)
    saved_with(game, kind, value, tmp_path / "save.json")
    session = read_save(tmp_path / "save.json", game)
    entry = session.world.state(kind).entry
    assert (entry, type(entry), session.notes) == (value, type(value), [])


def test_entities_can_be_keys(write_game, tmp_path):
    game, kind = game_with(write_game(), dict[Entity, int])
    saved_with(game, kind, {hero(game.start()): 1}, tmp_path / "save.json")
    world = read_save(tmp_path / "save.json", game).world
    assert [key is hero(world) for key in world.state(kind).entry] == [True]


@pytest.mark.parametrize("hint", [deque[int], defaultdict[str, int], list[bytes], object], ids=str)
def test_what_no_save_can_hold_is_refused_when_the_game_loads(write_game, hint):
    with pytest.raises(ContentError, match=r"Diary\.entry: a save cannot hold"):
        game_with(write_game(), hint)


@pytest.mark.parametrize("hint", [int, Literal["spring"], list[str]], ids=str)
def test_a_field_whose_type_has_changed_costs_only_that_field(write_game, tmp_path, hint):
    saved_with(*game_with(write_game(), str), "winter", tmp_path / "save.json")
    game, kind = game_with(write_game(), hint)
    session = read_save(tmp_path / "save.json", game)
    assert session.world.state(kind) == kind(None, 7)
    assert session.notes == ["The game no longer has: diary.entry"]
