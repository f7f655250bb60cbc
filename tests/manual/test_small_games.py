"""The three games of other kinds get all that the engine offers, with no code of their own."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from d2kit import Game, Session
from d2kit.engine.reload import reload_game
from tests.commands import answer, command, in_new_process

EXAMPLES = Path(__file__).parents[2] / "examples"
WITHOUT_THE_ARPG = """
import sys
from d2kit.cli import d2kit

d2kit(sys.argv[1:], standalone_mode=False)
assert not [name for name in sys.modules if name.startswith("d2kit.arpg")]
"""
EDITS = {
    "blocks": ("pieces.sexp", ":points (100 300 500 800)", ":points (7)"),
    "marbles": ("levels.sexp", "60       1.7", "60       5.0"),
    "cups": ("levels.sexp", "(repeat 5 (swap :seconds 0.55))", "(mirror)"),
}


@pytest.fixture(params=EDITS)
def game(request):
    return EXAMPLES / request.param


def test_its_own_tests_pass(game, monkeypatch):
    monkeypatch.chdir(game)
    assert " passed" in in_new_process("-m", "pytest", "-q", "-p", "no:cacheprovider")


def test_it_is_small_and_sound(game):
    assert sum(len(file.read_text().splitlines()) for file in game.glob("*.py")) < 320
    assert answer("check", game) == []


def test_it_simulates_with_nothing_of_the_action_rpg(game):
    printed = in_new_process("-c", WITHOUT_THE_ARPG, "simulate", game, "--ticks", "600", "--json")
    assert json.loads(printed)["ticks"] == 600


def test_it_saves_and_replays(game, tmp_path):
    save, recording = tmp_path / "save.json", tmp_path / "run.json"
    whole = answer("simulate", game, "--bot", "--ticks", 900, "--record", recording)
    answer("simulate", game, "--bot", "--ticks", 433, "--save", save)
    assert answer("simulate", game, "--load", save, "--ticks", 467) == whole
    assert answer("replay", recording, "--game", game, "--headless") == whole


def test_it_follows_an_edit_in_play(game, tmp_path):
    folder = shutil.copytree(game, tmp_path / "game")
    loaded = Game.load(folder)
    sessions = [Session(loaded.start(), loaded.new_bot()) for _ in range(2)]
    name, old, new = EDITS[game.name]
    file = folder / "tables" / name
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    reload_game(loaded, [str(file)], sessions[1].world)
    for session in sessions:
        for _ in range(600):
            session.step()
    assert sessions[0].summary() != sessions[1].summary()


def test_it_packs_and_draws_with_nothing_of_the_action_rpg(game, tmp_path):
    packed = tmp_path / "game.zip"
    assert command("pack", game, packed).exit_code == 0
    options = "--bot", "--ticks", "120", "--size", "640x360", "--screenshot", tmp_path / "shot.png"
    in_new_process("-c", WITHOUT_THE_ARPG, "run", packed, "--trust", "game", *options)
    assert len(Image.open(tmp_path / "shot.png").getcolors(2**24)) > 8
