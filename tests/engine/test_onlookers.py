"""Whoever only looks at a run cannot change it, and its digest is the same anywhere."""

import zlib

from d2kit import Condition, Context, Damaged, Run, digest, hero
from d2kit.testing import run_for

DICE = "(defprefab dice (health) (pulse :every 0.1 (when (chance 0.5) (count heads) (damage 0))))"


def ask(world):
    condition = world.content.read(Condition, "(chance 0.5)")
    return Context.of(world, hero(world)).holds(condition)


def test_chances_asked_between_ticks_or_by_a_listener_leave_the_run_alone(make_game):
    game = make_game(DICE, "@.d", {"d": "dice"})
    left_alone, watched, answers = game.start(), game.start(), []
    watched.subscribe(Damaged, lambda event: answers.append(ask(watched)))
    for _ in range(300):
        answers.append(ask(watched))
        watched.random("chance").fraction()
        watched.step()
    left_alone.step(300)
    assert digest(watched) == digest(left_alone)
    assert 10 < watched.state(Run).flags["heads"] < 40 and 0.4 < sum(answers) / len(answers) < 0.6


def test_the_digest_does_not_depend_on_how_zlib_compresses(make_game, monkeypatch):
    world = make_game().start()
    run_for(world, 1)
    usual, compress = digest(world), zlib.compress
    monkeypatch.setattr(zlib, "compress", lambda data: compress(data, 0))
    assert digest(world) == usual
