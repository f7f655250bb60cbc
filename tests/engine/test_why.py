"""Why a condition is false, and how a blow came to its damage."""

from collections import deque

import pytest

from d2kit import Condition, Context, Damaged, Plugin, digest
from d2kit.engine.why import why
from d2kit.testing import Sandbox

RAT = "(defprefab rat (faction monsters) (body) (health :max 5000) (stats :armor 100))"
plugin = Plugin("faulty")


@plugin.condition("faulty")
def is_faulty(context):
    return 1 / 0


@pytest.fixture
def box(write_game):
    return Sandbox(write_game(RAT), plugins=[plugin])


def ask(box, text):
    return why(Context.of(box.world, box.hero), box.world.content.read(Condition, text))


def test_every_part_is_answered_with_what_it_saw_and_the_run_is_left_alone(box):
    box.do("(set-flag keys 2)")
    before = digest(box.world)
    whole = ask(box, "(all (flag keys 3) (not (at-least (health) 500)) (chance 1) (faulty))")
    flag, negation, chance, faulty = whole.parts
    assert [one.value for one in (whole, flag, negation, chance)] == [False, False, True, True]
    assert flag.notes == [("keys", 2)] and negation.parts[0].parts[0].value == 100
    assert "ZeroDivisionError" in str(faulty.error)
    assert digest(box.world) == before


def test_a_blows_steps_end_in_the_damage_that_was_dealt_and_are_no_part_of_the_run(write_game, box):
    def fight(box):
        box.spawn("rat", x=1)
        box.do("(in-radius 3 (repeat 9 (strike 200)) (damage 30))")
        return digest(box.world)

    unwatched = fight(Sandbox(write_game(RAT), plugins=[plugin]))
    box.world.workings = deque()
    assert fight(box) == unwatched
    steps = [dict(working.steps) for working in box.world.workings]
    dealt = [one["= damage"] for one in steps if "= damage" in one]
    assert dealt == [event.amount for event in box.events(Damaged)] and len(dealt) > 2
    hit = next(one for one in steps if one.get("hit") and not one["crit"])
    assert (hit["x strike's %"], hit["x what armor lets by"], hit["= damage"]) == (200, 0.5, 10)
