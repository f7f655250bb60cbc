import gc

import pytest

from d2kit import Game, Session
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.running import run
from tests.playing import write_small_game


@pytest.fixture
def app(window, write_game):
    yield App(window, Game.load(write_small_game(write_game), with_view=True))
    gc.unfreeze()


def run_for(app, session, ticks):
    def begin():
        app.play(session).last_tick = ticks

    run(app, begin)


def test_a_run_of_so_many_ticks_ends_by_itself(app):
    run_for(app, session := Session(app.game.start()), 3)
    assert session.world.tick == 3


def test_it_also_ends_after_a_crash_without_waiting_for_an_answer(app, monkeypatch):
    def fall(seconds):
        monkeypatch.undo()
        raise RuntimeError("the bell fell")

    monkeypatch.setattr(app, "frame", fall)
    with pytest.raises(D2KitError, match="the bell fell"):
        run_for(app, Session(app.game.start()), 3)
