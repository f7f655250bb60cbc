import gc

import pytest

from d2kit import Game, Session
from d2kit.errors import D2KitError
from d2kit.view.main_loop import MainLoop
from d2kit.view.running import run
from tests.playing import write_small_game


@pytest.fixture
def loop(window, write_game):
    yield MainLoop(window, Game.load(write_small_game(write_game), with_view=True))
    gc.unfreeze()


def run_for(loop, session, ticks):
    def begin():
        loop.app.play(session).last_tick = ticks

    run(loop, begin)


def test_a_run_of_so_many_ticks_ends_by_itself(loop):
    run_for(loop, session := Session(loop.app.game.start()), 3)
    assert session.world.tick == 3


def test_it_also_ends_after_a_crash_without_waiting_for_an_answer(loop, monkeypatch):
    def fall(seconds):
        monkeypatch.undo()
        raise RuntimeError("the bell fell")

    monkeypatch.setattr(loop, "frame", fall)
    with pytest.raises(D2KitError, match="the bell fell"):
        run_for(loop, Session(loop.app.game.start()), 3)


FAILING = {
    "system": '@plugin.system("fall", Phase.ACT)\ndef fall(world):\n    1 / 0',
    "effect": """
@plugin.effect("fall")
def fall(context: Context) -> None:
    1 / 0
@plugin.system("push", Phase.ACT)
def push(world):
    world.send(Cheat(0, "(fall)"))""",
    "handler": "@plugin.on(AreaEntered)\ndef fall(world, event):\n    1 / 0",
    "part": '@plugin.screen("fall")\nclass Fall(Part):\n    def draw(self, ui):\n        1 / 0',
    "scene": """
@plugin.screen("play")
class Fall(PlayScene):
    def update(self, seconds):
        1 / 0""",
    "constructor": """
@plugin.screen("play")
class Fall(PlayScene):
    def __init__(self, app, session):
        1 / 0""",
}
IMPORTS = """
from d2kit import AreaEntered, Context, Phase, Plugin
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.ui import Part, PlayScene
plugin = Plugin()
"""


@pytest.mark.parametrize("kind", FAILING)
def test_a_script_that_raises_ends_it_with_the_place_of_the_error(window, write_game, kind):
    script = IMPORTS + FAILING[kind]
    files = {"game.sexp": '(defgame :view-scripts ("own.py"))', "own.py": script}
    loop = MainLoop(window, Game.load(write_small_game(write_game, files=files), with_view=True))
    line = script.splitlines().index(next(one for one in script.splitlines() if "1 / 0" in one))

    def begin():
        loop.app.play(Session(loop.app.game.start())).last_tick = 10**9

    with pytest.raises(D2KitError, match=rf"own.py:{line + 1}: ZeroDivisionError"):
        run(loop, begin)
    gc.unfreeze()
