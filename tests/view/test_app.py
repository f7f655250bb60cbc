import subprocess
import sys
import time
from pathlib import Path

import pytest

from d2kit import Movement
from d2kit.engine.recording import Recording
from d2kit.engine.saves.profiles import Profile
from d2kit.view.app import Scene
from d2kit.view.crashes import report_crash

VIEW = '(defgame :view-scripts ("view.py") :scripts ("rules.py"))'
HEADER = """
from d2kit import Plugin
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.pause import PauseScene
plugin = Plugin("mine")
"""


def scripted(view="", rules=""):
    rules = 'from d2kit import Plugin\nplugin = Plugin("own")\n' + rules
    return {"game.sexp": VIEW, "view.py": HEADER + view, "rules.py": rules}


def until(me, condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        me.look(1)
    assert condition(), me.screen


def test_a_bad_edit_shows_its_place_until_it_is_mended(person):
    me = person(watch=True).play()
    table = me.folder / "tables/test.sexp"
    table.write_text("\n(defprefab hero (movement :speed fast))")
    until(me, lambda: "tables/test.sexp:2:" in me.screen)
    tick = me.world.tick
    me.look()
    assert me.world.tick > tick
    table.write_text("")
    base = me.folder / "tables/base.sexp"
    base.write_text(base.read_text().replace(":speed 4", ":speed 9"))
    until(me, lambda: me.hero[Movement].speed == 9 and ".sexp" not in me.screen)


def test_a_game_replaces_a_scene_and_adds_a_part_with_its_own_control(person):
    view = """
@plugin.screen("pause")
class Nap(PauseScene):
    title = "Zzz"

@plugin.screen("horn")
class Horn(Part):
    blasts = 0
    def update(self, seconds):
        self.blasts += self.play.inputs.take("horn")
    def draw(self, ui):
        ui.text(f"{self.blasts} blasts", ui.bounds)
"""
    me = person('(deftable controls (name keys) (horn ("w")))', files=scripted(view)).play()
    start = me.hero.position
    me.down("W")
    me.wait(0.5)
    me.tap("ESCAPE")
    assert {"1 blasts", "Zzz"} <= me.seen.keys()
    assert me.hero.position == start


def test_a_part_that_raises_is_reported_and_comes_back_when_mended(person):
    view = '@plugin.screen("x")\nclass X(Part):\n    def draw(self, ui): ui.text(WORD, ui.bounds)\n'
    me = person(files=scripted(view), watch=True).play()
    assert "view.py:8:NameError" in me.screen.replace(" ", "")
    (me.folder / "view.py").write_text(HEADER + view.replace("WORD", "'mended'"))
    until(me, lambda: "mended" in me.seen and "NameError" not in me.screen)


def test_a_system_that_raises_halts_the_world_until_it_is_mended(person):
    rules = '@plugin.system("bad")\ndef bad(world): 1 / 0\n'
    me = person(files=scripted(rules=rules), watch=True).play()
    me.wait(0.2)
    assert "rules.py:4:ZeroDivisionError" in me.screen.replace(" ", "")
    (me.folder / "rules.py").write_text(scripted()["rules.py"])
    until(me, lambda: me.world.tick > 10 and "Error" not in me.screen)


def test_scenes_hear_of_their_comings_and_goings(person):
    me, heard = person(), []

    class Noisy(Scene):
        def __init__(self, name):
            super().__init__(me.app)
            for hook in ("enter", "exit", "cover", "uncover"):
                setattr(self, f"on_{hook}", lambda hook=hook: heard.append(f"{name} {hook}"))

    low, high = Noisy("low"), Noisy("high")
    me.app.scenes.reset(low, high)
    me.app.scenes.remove(high)
    me.leave()
    assert heard == ["low enter", "low cover", "high enter", "high exit", "low uncover", "low exit"]


def test_a_stall_does_not_run_the_world_on_unseen(person):
    me = person().play()
    tick = me.world.tick
    me.loop.frame(3600)
    assert me.world.tick - tick <= 8


def test_a_crash_leaves_a_log_a_save_and_a_replay(person, folders):
    me = person(folders=folders)
    me.app.show_title()
    me.look()
    me.click_on("New Game", "Begin")
    me.app.playing.autosave.save()
    [profile] = Profile.all(folders.saves)
    good = profile.save.read_bytes()
    me.down("D")
    me.wait(0.5)
    place = me.hero.position
    told = report_crash(me.app, RuntimeError("the bell fell"))
    me.leave()
    [log], [replay] = folders.logs.glob("*.log"), folders.logs.glob("*.json")
    assert all(str(file) in told for file in (log, replay, profile.emergency))
    assert "the bell fell" in log.read_text()
    assert profile.save.read_bytes() == good

    again = person(folders=folders)
    again.app.show_title()
    again.look()
    again.click_on("Continue", "Use that")
    assert again.hero.position.distance_to(place) < 1.1


def test_a_replay_can_be_paused_stepped_and_hurried_but_not_played(person, tmp_path):
    first = person()
    first.app.record_to = tmp_path / "run.json"
    first.play().wait(3)
    first.leave()
    me = person()
    me.app.play(Recording(tmp_path / "run.json").play(me.game))
    me.tap("SPACE")
    tick = me.world.tick
    me.tap("PERIOD", "W")
    assert me.world.tick == tick + 1
    me.tap("EQUAL")
    assert me.world.tick == tick + 9
    me.wait(2)
    assert "The end" in me.seen
    assert me.app.playing.session.is_faithful


@pytest.mark.parametrize("scale", [0.6, 1.2])
def test_every_menu_fits_the_window_at_any_interface_scale(person, scale):
    me = person().play()
    me.app.settings.interface_scale = scale
    for name in ("title", "new-game", "how-to-play", "settings", "credits"):
        me.app.open(name)
        me.look()
        scene, bounds = me.app.scenes.top, me.app.ui.bounds
        width, height = getattr(scene, "size", (0, 0))
        assert width <= bounds.width and height <= bounds.height
        assert all(bounds.contains(rect.centre) for rect in me.seen.values())


def test_the_manuals_example_works(person):
    manual = (Path(__file__).parents[2] / "docs/scenes.md").read_text(encoding="utf-8")
    example = manual.split("```python")[1].split("```")[0]
    me = person(files=scripted() | {"view.py": example}).play()
    me.click_on("Lore")
    assert "hard winter" in me.screen


def test_starting_the_demo_does_not_wait_for_networkx():
    script = (
        "import sys; from d2kit.view.launch import Game; Game.load('demo').start();"
        "assert 'networkx' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
