"""Whatever a game's own Python keeps as state comes back from a save, or is refused at once."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, make_dataclass
from enum import Enum
from typing import Any, Literal

import numpy as np
import pytest

from d2kit import (
    Component,
    ContentError,
    D2KitError,
    Entity,
    Game,
    Plugin,
    Point,
    Session,
    digest,
    hero,
    read_save,
    write_save,
)
from d2kit.engine.saves.document import Capture, resume


class Weather(Enum):
    RAIN = 1
    SNOW = 2


@dataclass
class Branch:
    twigs: list["Branch"] = field(default_factory=list)


def game_with(folder, hint, default=None):
    plugin = Plugin()
    kind = plugin.state(make_dataclass("Diary", [("entry", hint, default), ("pages", int, 0)]))
    kind.__module__ = __name__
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


LOOSE = [
    {3: (1, 2), "3": [1.0, True], (1, "a"): {2}, "$": None},
    Counter([Weather.RAIN]),
    {"at": Point(1, 2), "tree": Branch([Branch()]), "sky": frozenset([Weather.SNOW])},
]


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        *((hint, value) for hint in (Any, dict) for value in LOOSE),
        (list, [(1,), {1: 2}]),
        (dict[int | str, int], {1: 1, "1": 2}),
        (list[int] | tuple[int, ...], (1,)),
        (Sequence[int], [1]),
        (Entity | str, "0.1"),
    ],
)
def test_a_value_of_an_open_type_comes_back_exactly(write_game, tmp_path, hint, value):
    game, kind = game_with(write_game(), hint)
    saved_with(game, kind, value, tmp_path / "save.json")
    session = read_save(tmp_path / "save.json", game)
    assert (repr(session.world.state(kind).entry), session.notes) == (repr(value), [])


@pytest.mark.parametrize("value", [[deque()], np.zeros(2**26 + 1, bool), np.array([None])])
def test_what_play_puts_in_a_field_and_no_save_can_hold_is_named(write_game, tmp_path, value):
    game, kind = game_with(write_game(), Any)
    with pytest.raises(D2KitError, match=r"Diary\.entry: a save (cannot hold a deque|holds plain)"):
        saved_with(game, kind, value, tmp_path / "save.json")


def test_no_two_entities_or_saves_share_a_list(write_game, tmp_path):
    plugin = Plugin()

    @plugin.component
    class Marks(Component):
        hit: list[Any] = []  # noqa: RUF012
        grid: np.ndarray = field(default_factory=lambda: np.zeros(2))

    game = Game.load(write_game("(defprefab rat (marks))"), plugins=[plugin])
    world = game.start()
    for _ in range(2):
        world.spawn("rat")
    for _ in range(2):
        first, second = (rat[Marks] for rat in world.having(Marks))
        capture, before = Capture(Session(world)), digest(world)
        first.hit.append(hero(world))
        first.grid.fill(1)
        assert (second.hit, second.grid.sum()) == ([], 0)
        world = resume(game, capture.document(), "save.json").world
        assert digest(world) == before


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
