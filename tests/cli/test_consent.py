"""Whose Python runs, in the commands that ask no questions."""

import sys

import pytest

from d2kit import D2KitError, Game
from d2kit.engine.fingerprint import file_checksums, name_differences
from d2kit.engine.trust import is_trusted
from tests.commands import answer, command
from tests.mod_files import telltale, write_folder, write_zip

pytestmark = pytest.mark.usefixtures("home")

PLAIN = {"game.sexp": "(defgame :id rats :plugins (engine))", "tables/a.sexp": "(defprefab rat)"}


@pytest.fixture
def proof(tmp_path):
    return tmp_path / "ran"


@pytest.fixture
def scripted(proof):
    config = '(defgame :id rats :plugins (engine) :scripts ("rules.py"))'
    return PLAIN | {"game.sexp": config, "rules.py": telltale(proof)}


@pytest.mark.parametrize(
    "words",
    [
        "simulate GAME",
        "serve GAME --bind 127.0.0.1 --port 0 --ticks 1",
        "join 127.0.0.1:1 --code word --headless --game GAME",
        "run GAME --ticks 1",
        "run GAME --screenshot OUT.png",
        "texts GAME OUT.po",
        "tiled GAME",
        "reference OUT --game GAME",
        "pack GAME OUT.zip",
    ],
)
def test_no_command_runs_the_python_of_a_strangers_zip(tmp_path, scripted, proof, words):
    pack = str(write_zip(tmp_path / "my rats.zip", scripted))
    out = str(tmp_path / "out")
    with pytest.raises(D2KitError, match=r"add --trust .my rats. to"):
        command(*(word.replace("GAME", pack).replace("OUT", out) for word in words.split()))
    assert not proof.exists()


def test_check_runs_no_view_script_of_a_strangers_zip(tmp_path, scripted, proof):
    scripted["game.sexp"] = scripted["game.sexp"].replace(":scripts", ":view-scripts")
    done = command("check", write_zip(tmp_path / "rats.zip", scripted))
    assert done.exit_code == 1 and "--trust rats" in done.stderr and not proof.exists()


def test_a_zip_runs_once_it_is_named_or_agreed_to(tmp_path, scripted, proof):
    pack = write_zip(tmp_path / "rats.zip", scripted)
    answer("simulate", pack, "--ticks", 1, "--trust", "rats")
    assert proof.exists() and not is_trusted(pack)
    command("trust", pack)
    Game.load(pack)
    command("trust", pack, "--forget")
    with pytest.raises(D2KitError, match="holds Python"):
        Game.load(pack)


def test_an_authors_folder_runs_unasked_but_an_installed_one_does_not(
    tmp_path, home, scripted, proof
):
    with pytest.raises(D2KitError, match="holds Python"):
        Game.load(write_folder(home / "games/rats", scripted))
    assert not proof.exists()
    assert answer("check", write_folder(tmp_path / "rats", scripted)) == [] and proof.exists()


def test_a_mod_cannot_borrow_the_name_of_another(tmp_path, proof):
    game = write_folder(tmp_path / "rats", PLAIN)
    mine = write_folder(tmp_path / "frost", {"mod.py": ""})
    theirs = write_zip(tmp_path / "downloads/frost.zip", {"mod.py": telltale(proof)})
    loaded = Game.load(game, mods=[mine, theirs], trusted_mods=["frost", str(mine)])
    assert [scripts.root for scripts in loaded.scripts] == [game, mine] and not proof.exists()


def test_a_pack_is_trusted_only_if_its_source_is(tmp_path, scripted):
    folder, pack = write_folder(tmp_path / "rats", scripted), tmp_path / "rats.zip"
    command("pack", folder, pack)
    assert not is_trusted(pack)
    command("trust", folder)
    command("pack", folder, pack)
    assert is_trusted(pack)


def test_the_game_within_a_standalone_program_is_trusted(tmp_path, scripted, monkeypatch):
    inside, beside = (write_zip(tmp_path / name, scripted) for name in ("app/game/a.zip", "b.zip"))
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / "app"), raising=False)
    assert (
        is_trusted(inside) and not is_trusted(beside) and not is_trusted(tmp_path / "app/../b.zip")
    )


def test_a_games_own_mods_are_packed_and_their_python_goes_by_the_zip(tmp_path, proof):
    config = '(defgame :plugins (engine) :mods ("mods/extra" "more.zip"))'
    files = {"game.sexp": config, "mods/extra/mod.py": telltale(proof)}
    folder, pack = write_folder(tmp_path / "rats", PLAIN | files), tmp_path / "rats.zip"
    write_zip(folder / "more.zip", {"more/tables/b.sexp": "(defprefab mouse)"})
    with pytest.raises(D2KitError, match="--trust extra"):
        command("pack", folder, pack)
    assert not proof.exists()
    command("pack", folder, pack, "--trust", "extra")
    proof.unlink()
    assert "mouse" in Game.load(pack, trusted_mods=["extra"]).content.prefabs
    assert not proof.exists()
    Game.load(pack, trusted_mods=["rats"])
    assert proof.exists()


def test_a_reload_does_not_run_a_zip_that_has_been_swapped(tmp_path, scripted, proof):
    command("trust", pack := write_zip(tmp_path / "rats.zip", scripted | {"rules.py": ""}))
    game = Game.load(pack)
    write_zip(pack, scripted)
    with pytest.raises(D2KitError, match="holds Python"):
        game.source.load(game)
    assert not proof.exists()


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["fat"], "needs base, which is missing"),
        (["fat", "base"], "must come after The Base"),
        (["base", "fat", "thin"], "cannot be used with fat"),
        (["thin", "base", "fat"], "cannot be used with thin"),
        (["alien"], "another game: mice"),
        (["typo"], "mod.sexp:1:9: .*did you mean"),
    ],
)
def test_what_mods_declare_is_held_to(tmp_path, names, problem):
    declared = {"base": ':title "The Base" :game rats', "fat": ":requires (base)"}
    declared |= {"thin": ":conflicts (fat)", "alien": ":game mice", "typo": ":require (base)"}
    mods = {
        name: write_folder(tmp_path / name, {"mod.sexp": f"(defmod {text})"})
        for name, text in declared.items()
    }
    game = write_folder(tmp_path / "rats", PLAIN)
    Game.load(game, mods=[mods["base"], mods["fat"]])
    with pytest.raises(D2KitError, match=problem):
        Game.load(game, mods=[mods[name] for name in names])


def test_players_whose_mods_are_in_another_order_have_another_game(tmp_path):
    game = write_folder(tmp_path / "rats", PLAIN)
    a, b = (write_zip(tmp_path / f"{name}.zip", {f"tables/{name}.sexp": ""}) for name in ("x", "y"))
    sums = [file_checksums(Game.load(game, mods=mods)) for mods in ([a, b], [b, a])]
    assert name_differences(*sums) == "the order of the mods"
