"""The built-in scenes serve games that are no action RPG, with no code of the games' own."""

import subprocess
import sys

import pytest
from PIL import Image

from d2kit import Run
from d2kit.engine.recording import Recording
from d2kit.testing import plan_files

RULES = """
from dataclasses import dataclass
from d2kit import Command, Plugin, Refused, Run, end

plugin = Plugin("tapping")

class Tap(Command):
    points: int

@plugin.command(Tap)
def tap(world, command):
    run = world.state(Run)
    run.tally("score", command.points)
    if not command.points:
        end(world, "lost")
    elif run.tallies["score"] >= 100:
        end(world, "won")
    elif command.points < 0:
        world.emit(Refused(command.player, "Not that way"))

@plugin.bot
@dataclass
class Tapper:
    player: int = 0

    def play(self, world):
        world.send(Tap(self.player, 1))
"""
VIEW = """
from d2kit import Plugin, Run
from d2kit.ui import Part, Rect
from .rules import Tap

plugin = Plugin("board")
POINTS = {"small": 1, "large": 10, "jackpot": 100, "undo": -1, "resign": 0}

@plugin.screen("board")
class Board(Part):
    def take_input(self):
        for action, points in POINTS.items():
            if self.play.inputs.take(action):
                self.play.send(Tap(self.play.player, points))

    def draw(self, ui):
        ui.fill(Rect(0, 620, 100, 100), 0x00FF00)
        ui.text(f"{self.world.state(Run).tallies.get('score', 0):g} points", ui.bounds)
"""
TABLES = """
(deftable controls
  (name label keys)
  (small "Tap" ("left")) (large "Thump" ("mouse-left")) (jackpot "Slam" ("space"))
  (undo "Undo" ("down")) (resign "Resign" ("mouse-right")))
(deftable tips (name text) (slam "Slam to win."))
"""
SCORES = "(defrules scores :tally score)"


@pytest.fixture(params=["engine", "spatial"])
def folder(request, tmp_path):
    files = {
        "game.sexp": f'(defgame :plugins ({request.param}) :scripts "rules.py"'
        ' :view-scripts "view.py")',
        "rules.py": RULES,
        "view.py": VIEW,
        "tables/game.sexp": TABLES,
        "tables/scores.sexp": SCORES,
    }
    if request.param == "spatial":
        files["tables/areas.sexp"] = '(defarea table :map "table.tmx") (defrules camera :mode fit)'
        drawn = plan_files("table.tmx", "....\n.@..\n....")
        drawn["table.tmx"] = drawn["table.tmx"].replace(b"isometric", b"orthogonal")
        files |= {f"assets/{name}": data for name, data in drawn.items()}
    for name, data in files.items():
        (file := tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data.encode() if isinstance(data, str) else data)
    return tmp_path / "game"


@pytest.fixture
def at_title(person, folder, folders):
    def seat(**options):
        me = person(folder=folder, folders=folders, **options)
        me.app.show_title()
        me.look()
        return me

    return seat


def begin(me, name=""):
    me.click_on("New Game")
    me.type(name)
    me.click_on("Begin")
    me.look()


def test_any_button_can_be_a_games_own_and_shows_in_the_help_and_the_settings(at_title):
    me = at_title()
    begin(me)
    me.tap("LEFT", "LEFT_BUTTON", "DOWN")
    assert {"10 points", "Not that way"} <= me.seen.keys()
    me.tap("ESCAPE")
    me.click_on("How to Play")
    assert {"Slam", "Space", "Thump", "LMB", "Slam to win."} <= me.seen.keys()
    assert not any(word in me.screen for word in ("Walk", "skill", "Inventory"))
    me.click_on("Back", "Settings", "Controls", "Left")
    me.tap("Z")
    me.click_on("Back", "Resume")
    me.tap("LEFT", "Z")
    assert "11 points" in me.seen


def test_a_run_is_saved_and_continued_with_no_word_of_levels(at_title):
    me = at_title()
    begin(me, "Ada")
    me.tap("LEFT_BUTTON", "ESCAPE")
    me.click_on("Quit to Title", "Profiles")
    assert {"Ada", "Score 10"} <= me.seen.keys() and "Level" not in me.screen
    me.click_on("Back", "Continue")
    assert "10 points" in me.seen


def test_the_endings_and_the_title_show_the_scores(at_title):
    me = at_title()
    me.click_on("Scores")
    assert "No scores yet." in me.seen
    me.click_on("Back")
    begin(me, "Ada")
    me.tap("LEFT_BUTTON", "RIGHT_BUTTON")
    me.wait(1.2)
    assert {"Game over", "Score", "1.  Ada", "10"} <= me.seen.keys()
    assert not any(word in me.screen for word in ("Level", "slain", "Gold", "2.  Ada"))
    me.click_on("Quit to Title")
    assert "Continue" not in me.seen
    begin(me, "Bob")
    me.tap("SPACE")
    me.wait(3)
    assert {"Victory", "1.  Bob", "2.  Ada"} <= me.seen.keys()
    me.click_on("Continue", "Play Again")
    assert "0 points" in me.seen
    me.tap("ESCAPE")
    me.click_on("Quit to Title", "Scores")
    assert {"1.  Bob", "100", "2.  Ada", "10"} <= me.seen.keys()
    me.click_on("Back", "Profiles")
    assert "Bob" in me.seen and not {"Ada", "Won"} & me.seen.keys()  # Only the unfinished run.


def test_with_nothing_to_ask_new_game_begins_at_once(at_title, folder):
    (folder / "tables/scores.sexp").unlink()
    me = at_title()
    assert "Scores" not in me.seen
    me.click_on("New Game")
    me.look()
    assert "0 points" in me.seen


def test_a_replay_repeats_the_run_and_takes_no_input(person, folder, tmp_path):
    first = person(folder=folder)
    first.app.record_to = tmp_path / "run.json"
    first.play().tap("LEFT", "LEFT_BUTTON")
    first.leave()
    me = person(folder=folder)
    me.app.play(Recording(tmp_path / "run.json").play(me.game))
    me.tap("LEFT")
    me.wait(1)
    assert {"The end", "11 points"} <= me.seen.keys()
    assert me.app.playing.session.is_faithful


def test_the_time_scale_sets_the_pace(person, folder):
    me = person(folder=folder)
    me.app.time_scale = 0.25
    me.play()
    tick = me.world.tick
    me.wait(2)
    assert me.world.tick - tick == 31  # of the 124 that 62 frames would have had


def test_an_edit_shows_in_the_running_game(person, folder):
    me = person(folder=folder, watch=True).play()
    me.tap("LEFT")
    (folder / "view.py").write_text(VIEW.replace("} points", "} marks"))
    for _ in range(20000):
        me.look(1)
        if "1 marks" in me.seen:
            break
    assert "1 marks" in me.seen and me.world.state(Run).tallies == {"score": 1}


LAUNCH = """
import gc, sys
from numba.core.dispatcher import Dispatcher
from d2kit.cli import main
try:
    main()
finally:
    gc.unfreeze()
    kernels = [one for one in gc.get_objects() if isinstance(one, Dispatcher) and one.signatures]
    print([name for name in sys.modules if name.startswith("d2kit.arpg")], bool(kernels))
"""


def test_a_screenshot_of_the_bot_loads_nothing_that_the_game_lacks(folder, tmp_path):
    options = "--bot", "--time-scale", "2", "--screenshot", tmp_path / "out.png"
    command = [sys.executable, "-c", LAUNCH, "run", folder, *options]
    is_spatial = (folder / "assets").exists()
    assert subprocess.check_output(command, text=True) == f"[] {is_spatial}\n"
    assert Image.open(tmp_path / "out.png").getpixel((50, 700)) == (0, 255, 0)
