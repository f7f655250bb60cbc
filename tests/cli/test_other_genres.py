"""The commands and testing helpers, on games that are no action RPG."""

import json

import polib
import pytest

from d2kit import D2KitError, Ended, Game
from d2kit.testing import Sandbox, plan_files
from tests.commands import answer, command, in_new_process

RULES = '''
from dataclasses import dataclass

from d2kit import Command, Component, Name, Notice, Plugin, Run, end, setting

game = Plugin("dice")


@game.component
class Die(Component):
    sides: int = setting("How many.", 6)


@game.table("prizes")
@dataclass(frozen=True)
class Prize:
    name: Name = setting("Its key.")


class Throw(Command):
    """Throw the die."""


@game.command(Throw)
def throw(world, command):
    world.state(Run).tally("score", world.random("dice").whole(1, 6))


@game.system("judge")
def judge(world):
    if world.state(Run).tallies.get("score", 0) >= 50:
        world.emit(Notice("Fifty up"))
        end(world, "won")


@game.effect("cheer")
def cheer(context):
    context.world.emit(Notice("Hooray"))


@game.bot
@dataclass
class Gambler:
    player: int = 0

    def play(self, world):
        if world.tick % 5 == 0:
            world.send(Throw(self.player))
'''
SESSION = """
import json, sys
from d2kit.cli import d2kit
from d2kit.testing import Sandbox

assert Sandbox(sys.argv[1]).let_bot_play(10) == "won"
for arguments in json.loads(sys.argv[2]):
    d2kit(arguments, standalone_mode=False)
    loaded = [name for name in sys.modules if name.startswith("d2kit.arpg")]
    assert not loaded, (arguments, loaded)
"""


@pytest.fixture(params=["engine", "spatial"])
def group(request):
    return request.param


@pytest.fixture
def game(group, tmp_path):
    files = {
        "game.sexp": f'(defgame :title "Dice" :plugins ({group}) :scripts "rules.py")'.encode(),
        "rules.py": RULES.encode(),
        "tables/dice.sexp": b"(defprefab die (die)) (deftable prizes (name) (cup))",
    }
    if group == "spatial":
        files["tables/areas.sexp"] = b'(defarea den :map "den.tmx")'
        drawn = plan_files("den.tmx", "@.d", {"d": "die"})
        files |= {f"assets/{name}": data for name, data in drawn.items()}
    for path, data in files.items():
        (tmp_path / "game" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / path).write_bytes(data)
    return tmp_path / "game"


def test_no_command_imports_the_action_rpg(game, tmp_path):
    save, recording, packed = (tmp_path / name for name in ("s.json", "r.json", "dice.zip"))
    commands = [
        ["simulate", game, "--bot", "--ticks", 20, "--save", save, "--record", recording],
        ["simulate", game, "--load", save],
        ["simulate", game, "--runs", 2, "--jobs", 1, "--csv", tmp_path / "runs.csv"],
        ["replay", recording, "--headless", "--game", game],
        ["check", game],
        ["table", game / "tables/dice.sexp"],
        ["texts", game, tmp_path / "de.po"],
        ["tiled", game],
        ["reference", tmp_path / "pages", "--game", game],
        ["pack", game, packed],
        ["simulate", packed, "--bot", "--trust", "dice"],
    ]
    in_new_process("-c", SESSION, game, json.dumps([list(map(str, one)) for one in commands]))


def test_a_save_a_replay_and_the_lab_agree_with_a_plain_run(game, tmp_path):
    save, recording = tmp_path / "save.json", tmp_path / "run.json"
    whole = answer("simulate", game, "--bot", "--record", recording)
    assert whole["outcome"] == "won"
    answer("simulate", game, "--bot", "--ticks", 20, "--save", save)
    assert answer("simulate", game, "--load", save) == whole
    assert answer("replay", recording, "--game", game) == whole
    report = answer("simulate", game, "--runs", 1)
    assert report["runs"][0]["digest"] == whole["digest"]
    assert {one["name"]: one["value"] for one in report["figures"]}["score"] == whole["score"]


def test_what_needs_the_action_rpg_says_so(game):
    with pytest.raises(D2KitError, match="--fight needs the action RPG"):
        command("simulate", game, "--fight", "(die)")
    for options in ((), ("--runs", 2)):
        with pytest.raises(D2KitError, match="--careless needs the action RPG"):
            command("simulate", game, "--careless", *options)
    with pytest.raises(D2KitError, match="no generated area"):
        command("dungeon", "check", game, "den")


def test_the_texts_are_those_of_the_plugins_in_use(game, group, tmp_path):
    command("texts", game, tmp_path / "de.po")
    texts = {entry.msgid for entry in polib.pofile(str(tmp_path / "de.po"))}
    assert {"Dice", "Fifty up", "New Game"} <= texts
    assert ("It is locked" in texts) == (group == "spatial")
    assert "Not enough mana" not in texts


def test_the_reference_names_the_plugin_of_each_declaration(game, group, tmp_path):
    command("reference", tmp_path / "pages", "--game", game)
    pages = {file.stem: file.read_text("utf-8") for file in (tmp_path / "pages").iterdir()}
    assert "## prizes\n\nPlugin: `dice`." in pages["tables"]
    assert "## die\n\nPlugin: `dice`." in pages["components"]
    assert "| `cheer` |  |  | `dice` |" in pages["effects"]
    assert "| `judge` | RESOLVE | tick | `dice` |" in pages["systems"]
    assert ("| `spatial` | `spatial` | `engine` |" in pages["plugins"]) == (group == "spatial")
    assert "combat" not in pages["plugins"] and "`Health:" not in pages["python"]


def test_a_sandbox_spawns_and_plays(game):
    box = Sandbox(game)
    assert [box.spawn("die")] == box.all("die")
    assert box.let_bot_play(seconds=10) == "won"
    assert box.events(Ended, outcome="won")


@pytest.mark.parametrize("group", ["engine"])
def test_a_plan_is_refused_by_a_game_with_no_maps(game):
    with pytest.raises(D2KitError, match="this game has no maps"):
        Sandbox(game, plan="@.")


@pytest.mark.parametrize("group", ["engine"])
def test_tiled_takes_a_setting_whose_table_is_left_out(game):
    with (game / "rules.py").open("a") as script:
        script.write("from typing import Annotated\nfrom d2kit import Ref\n@game.component\n")
        script.write(
            "class Bet(Component):\n    on: Annotated[str, Ref('items')] = setting('On.', '')\n"
        )
    (game / "tables/bets.sexp").write_text("(defprefab bet (bet))")
    command("tiled", game)
    assert "bet.on" in (game / "game.tiled-project").read_text("utf-8")
    assert "bet" in Game.load(game).content.prefabs
