import os
import subprocess
import sys
from contextlib import closing

from d2kit.view import startup
from d2kit.view.scenes.loading import LoadingScene
from d2kit.view.scenes.runs import begin_run
from d2kit.view.scenes.title import TitleScene
from d2kit.view.warmup import manifest
from tests.playing import write_small_game

WHOLE_LAUNCH = """
from pathlib import Path
from d2kit.view.render.context import open_window

window = open_window((640, 360), headless=True)

from d2kit import Game
from d2kit.view.main_loop import MainLoop
from d2kit.view.launch import LaunchOptions
from d2kit.view.warmup import manifest
from d2kit.view.warmup.simulation import warm_up_game
from d2kit.view.warmup.workers import Workers

def compiled():
    return {Path(one.file).name for one in manifest.entries_in_use() if one.file}

game = Game.load("demo", with_view=True)
assert not Workers(warm_up_game(game.content)).are_busy(patience=400)
list(manifest.loading(manifest.read_manifest(warm_up_game(game.content))))
before = compiled()
loop = MainLoop(window, game)
play = loop.app.play(LaunchOptions(bot=True, hero="ashcaller", map="wilds").begin(game))
for prefab in ["gnawer"] * 5 + ["skeleton-archer"]:
    play.world.spawn(prefab, play.hero.position.moved((1, 0), 3))
for _ in range(12):
    play.skip_to(play.world.tick + 100)
    loop.frame(0)
    play.stage.pick(300, 200)
print(len(before) > 20, play.session.summary()["kills"] > 0, compiled() - before)
"""


def test_the_workers_leave_no_kernel_to_be_compiled_or_loaded_in_play():
    printed = subprocess.check_output([sys.executable, "-c", WHOLE_LAUNCH], text=True)
    assert printed == "True True set()\n"


def test_a_manifest_holds_only_while_its_sources_and_files_do(tmp_path, monkeypatch):
    monkeypatch.setattr(manifest, "_path", lambda game: tmp_path / "manifest")
    monkeypatch.setattr(manifest, "PACKAGES", tmp_path)
    source, code = tmp_path / "sums.py", tmp_path / "add.nbc"
    entries = [manifest.Entry("sums", "add", str(code))]
    for spoil in (
        code.unlink,
        source.unlink,
        lambda: os.utime(source, (1, 1)),
        lambda: (tmp_path / "manifest").write_text("[[1"),
    ):
        source.touch()
        code.touch()
        manifest.write_manifest([], entries)
        assert manifest.read_manifest([]) == entries
        spoil()
        assert manifest.read_manifest([]) is None


class FailingWorkers:
    is_busy = True

    def __init__(self, game):
        pass

    def are_busy(self, patience):
        return self.is_busy

    def close(self):
        pass


def test_the_title_answers_while_play_waits_and_failed_workers_are_made_up_for(
    person, write_game, tmp_path, monkeypatch
):
    monkeypatch.setattr(manifest, "_path", lambda game: tmp_path / "manifest")
    monkeypatch.setattr(startup, "Workers", FailingWorkers)
    loop = person(folder=write_small_game(write_game)).loop
    app = loop.app

    def wait():
        for _ in range(10):
            loop.frame(0)
            preparation.advance()

    with closing(startup.Preparation(app)) as preparation:
        app.show_title()
        wait()
        assert isinstance(app.scenes.top, TitleScene)
        begin_run(app, "Ada", app.game.default_hero(), "")
        wait()
        assert isinstance(app.scenes.top, LoadingScene) and not app.playing
        monkeypatch.setattr(FailingWorkers, "is_busy", False)
        while app.preparation is not None:
            wait()
        wait()
    assert app.playing and manifest.read_manifest([])
