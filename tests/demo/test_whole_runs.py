import json
import random

import numpy as np
import pytest

from d2kit import (
    Body,
    Health,
    Inventory,
    Movement,
    Origin,
    Pickup,
    Point,
    Position,
    Run,
    current_level,
    digest,
    hero,
)
from d2kit.core.entity import Entity
from d2kit.core.schema import fields_of, unwrap
from d2kit.rules.bot import Bot
from d2kit.rules.items.rolling import Items
from d2kit.rules.saves.document import Capture, resume
from d2kit.rules.session import Session
from d2kit.testing import do
from tests.commands import answer

CHEATS = {"cheat"}


def test_the_demo_has_no_mistakes():
    assert answer("check", "demo") == []


def test_the_bot_wins_the_whole_game():
    summary = answer("simulate", "demo", "--bot", "--seed", 1)
    assert summary["outcome"] == "won"
    assert summary["deaths"] <= 3


def test_careless_play_dies(demo):
    session = Session(demo.start(1), Bot(careless=True))
    while not session.world.state(Run).tallies.get("deaths"):
        assert session.world.time < 15 * 60
        session.step()


class Monkey:
    """Sends any command that the kit has, with any values of the right types."""

    def __init__(self, world, seed):
        self.world, self.rng = world, random.Random(seed)
        self.kinds = [
            world.plugins.records[key] for key in world.plugins.commands if key not in CHEATS
        ]
        tables = world.content.tables
        self.names = [*tables["skills"].rows, *tables["slots"].rows, *tables["areas"].rows]
        self.names += ["bag", "belt", "cursor", "stash", "aside", "strength", "", "nonsense"]
        self.met = [hero(world)]

    def act(self):
        self.met += self.world.within(hero(self.world).position, 6)[: self.rng.randint(0, 9)][-1:]
        kind = self.rng.choice(self.kinds)
        self.world.send(kind(0, *(self.value(field) for field in fields_of(kind)[1:])))

    def value(self, field):
        rng, me = self.rng, hero(self.world)
        kind, _, is_optional = unwrap(field.hint)
        if is_optional and rng.random() < 0.4:
            return None
        if kind is Point:
            reach = rng.choice([0, 1, 8, 8, 1e4])
            return Point(*(at + rng.uniform(-reach, reach) for at in me.position))
        if field.name == "item":
            return rng.randint(0, self.world.state(Items).made)
        return {
            Entity: lambda: rng.choice(self.met[-20:]),
            str: lambda: rng.choice(self.names),
            int: lambda: rng.randint(-1, 6),
        }[kind]()


def assert_sound(world):
    for store in world.stores.values():
        for name, kind in store.kinds.items():
            assert kind is not float or np.isfinite(store.columns[name][store.held]).all(), name
    level = current_level(world)
    for one in world.having(Movement, Position):
        is_clear = level.can_walk_straight(one.position, one.position, one[Body].radius - 1e-3)
        assert is_clear, one[Origin].prefab
    assert all(one[Health].dead or one[Health].current > 0 for one in world.having(Health))
    items = [held.item for held in hero(world)[Inventory].items]
    items += filter(None, (one[Pickup].item for one in world.having(Pickup)))
    assert len({item.id for item in items}) == len(items)
    assert hero(world)[Inventory].gold >= 0


@pytest.mark.parametrize(
    ("seed", "area", "calling"),
    [
        (1, "village", "wanderer"),
        (2, "crypt", "ashcaller"),
        (3, "depths", "hunter"),
        (4, "lair", "wanderer"),
        (17, "arena", "hunter"),
    ],
)
def test_random_commands_break_nothing_and_any_tick_can_be_saved(demo, seed, area, calling):
    world = demo.start(seed, area, heroes=[calling])
    skills = " ".join(f"(teach {row.name})" for row in world.content.tables["skills"] if row.tree)
    do(
        world,
        f"(give-experience 9000) (give-gold 900) (inflict chosen) {skills} (repeat 9 (give-item))",
    )
    session, monkey = Session(world, Bot()), Monkey(world, seed)
    for _ in range(4):
        for _ in range(monkey.rng.randint(400, 700)):
            if monkey.rng.random() < 0.1:
                monkey.act()
            session.step()
            if world.tick % 50 == 0:
                assert_sound(world)
        twin = resume(demo, json.loads(json.dumps(Capture(session).document())), "twin")
        for _ in range(200):
            session.step()
            twin.step()
        assert digest(twin.world) == digest(world)
