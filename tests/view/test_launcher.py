"""What comes before a game in its window: the choice of one, and consent to its Python."""

import pytest

from d2kit.engine.game import GameSource
from d2kit.engine.trust import is_trusted
from d2kit.view import launch, launcher, running
from d2kit.view.launch import LaunchOptions
from d2kit.view.main_loop import MainLoop
from tests.commands import command
from tests.mod_files import telltale, write_folder, write_zip
from tests.playing import FRAME, Pad

DOWN, NO, YES = ["dpdown", "dpdown"], ["a"], ["dpleft", "dpleft", "a"]
"""On each screen, the first press of a direction only shows the focus."""


class Desktop:
    """Stands in for pyglet's loop, with a pad. `games` are those that have come to be played."""

    def __init__(self):
        self.games, self.seen, self.has_ended = [], [], False

    def drive(self, frames):
        self._frames = frames
        self.has_ended = next(frames, None) is None
        self.press()

    def open_loop(self, *arguments, **options):
        self.loop = MainLoop(*arguments, **options)
        self.loop.app.ui.text = lambda words, *rest, **more: self.seen.append(words)
        return self.loop

    def play(self, loop, begin):
        self.games.append(loop.app.game)
        loop.close()
        yield from ()

    def press(self, *buttons):
        for button in buttons:
            self.loop.gamepads.on_button_press(Pad(), button)
            self.loop.gamepads.on_button_release(Pad(), button)
            self.press()
        for _ in range(3):
            self.seen.clear()
            try:
                self._frames.send(FRAME)
            except StopIteration:
                self.has_ended = True

    @property
    def screen(self):
        return " ".join(self.seen)


@pytest.fixture
def desktop(window, home, monkeypatch):
    desktop = Desktop()
    monkeypatch.delenv("ARCADE_HEADLESS", raising=False)
    monkeypatch.setattr(launch, "open_app_window", lambda size, headless: window)
    monkeypatch.setattr(launch, "drive", desktop.drive)
    monkeypatch.setattr(launcher, "MainLoop", desktop.open_loop)
    monkeypatch.setattr(running, "playing", desktop.play)
    return desktop


@pytest.fixture
def proof(tmp_path):
    return tmp_path / "ran"


def game_files(title, script):
    config = f'(defgame :title "{title}" :plugins (engine) :view-scripts ("own.py"))'
    return {"game.sexp": config, "own.py": script}


def run(game, mods=(), **options):
    source = GameSource.of(game, mods, with_view=True)
    launch.launch(source, GameSource.load, LaunchOptions(reload=False, **options))


def test_a_game_is_not_imported_until_it_is_allowed_and_then_asks_no_more(desktop, tmp_path, proof):
    folder = write_folder(tmp_path / "rats", game_files("Rats", telltale(proof)))
    run(folder)
    assert "holds Python" in desktop.screen and "not signed" in desktop.screen
    desktop.press(*NO)
    assert desktop.has_ended and not (desktop.games or proof.exists() or is_trusted(folder))
    run(folder)
    desktop.press(*YES)
    run(folder)
    assert proof.exists() and len(desktop.games) == 2


def test_a_mod_that_is_declined_is_left_out_and_a_timed_run_asks_nothing(desktop, tmp_path, proof):
    game = write_folder(tmp_path / "rats", {"game.sexp": "(defgame :plugins (engine))"})
    mod = write_folder(tmp_path / "sly", {"mod.py": telltale(proof)})
    run(game, [mod])
    desktop.press("b")
    run(game, [mod], ticks=1)
    assert [one.source.mods for one in desktop.games] == [(), (mod,)] and not proof.exists()


def test_a_pack_that_has_lost_its_signature_is_asked_about_though_it_has_no_python(
    desktop, tmp_path
):
    files = {"game.sexp": "(defgame :id rats :plugins (engine))"}
    command("keygen", key := tmp_path / "author.key")
    command("pack", write_folder(tmp_path / "rats", files), tmp_path / "rats.zip", "--sign", key)
    run(tmp_path / "rats.zip")
    run(write_zip(tmp_path / "rats.zip", files))
    assert "may not be its author's" in desktop.screen
    desktop.press(*NO)
    assert len(desktop.games) == 1


def test_the_choice_runs_nothing_and_comes_back_after_a_refusal_or_an_error(
    desktop, tmp_path, home, proof
):
    command("install", write_zip(tmp_path / "a.zip", game_files("Faulty", "1 / 0")))
    command("install", write_zip(tmp_path / "b.zip", game_files("Rats", telltale(proof))))
    write_folder(home / "games", {"torn.zip": "PK"})
    launch.choose_and_launch(GameSource.load)
    assert {"Faulty", "Rats", "torn.zip", "The Hollow Bell"} <= {*desktop.seen}
    desktop.press(*DOWN, "a", *NO)
    desktop.press("a", *YES)
    assert "ZeroDivisionError" in desktop.screen and not proof.exists()
    desktop.press("a", "dpdown", "a", *YES)
    assert [game.config.title for game in desktop.games] == ["Rats"] and proof.exists()


def test_with_no_games_or_no_display_it_prints_its_help(home, tmp_path, monkeypatch):
    assert command().stdout.startswith("Usage:")
    command("install", write_zip(tmp_path / "a.zip", game_files("Rats", "")))
    monkeypatch.setenv("ARCADE_HEADLESS", "True")
    assert "no display" in (output := command().stdout) and "Usage:" in output
