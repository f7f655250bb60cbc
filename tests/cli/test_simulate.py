import json

import pytest

from d2kit import Attack, D2KitError, Game, MoveTo, Point, Recorder, Recording, Session
from d2kit.engine.reload import reload_game
from tests.commands import answer, command, in_new_process

TABLES = """
(defprefab rat (faction monsters) (movement :speed 2) (health :max 25) (brain (attack) (wander)))
(defprefab nest (pulse :every 1 (spawn rat :spread 2)))
"""
PLAN = "\n".join(["." * 14] * 3 + [".@.......n..r."] + ["." * 14] * 3)
BOT = ("--bot", "--seed", 3)


@pytest.fixture
def game(write_game):
    return write_game(TABLES, PLAN, {"r": "rat", "n": "nest"})


@pytest.fixture
def recording(game, tmp_path):
    answer("simulate", game, *BOT, "--ticks", 300, "--record", tmp_path / "run.json")
    return tmp_path / "run.json"


def edit(file, change):
    document = json.loads(file.read_text())
    change(document)
    file.write_text(json.dumps(document))


def test_another_process_gives_the_same_digest_without_arcade(game):
    script = (
        "import sys; from d2kit.cli import d2kit; d2kit(standalone_mode=False);"
        "assert not {'arcade', 'pyglet'} & set(sys.modules)"
    )
    arguments = ("simulate", game, *BOT, "--ticks", 400)
    there = in_new_process("-c", script, *arguments, "--json", PYTHONHASHSEED="12345")
    here = answer(*arguments)
    assert json.loads(there) == here
    assert (here["ticks"], here["outcome"], here["deaths"]) == (400, "running", 0) and here["kills"]


def test_it_ends_with_the_game_or_after_a_minute(write_game):
    assert answer("simulate", write_game())["ticks"] == 3600
    ended = answer(
        "simulate",
        write_game("(defprefab bell (pulse :delay 1 (win)))", "@.b", {"b": "bell"}),
        "--bot",
    )
    assert ended["outcome"] == "won" and ended["ticks"] < 70


@pytest.mark.parametrize("again", [BOT, ()])
def test_a_bot_resumes_from_a_save_exactly(game, tmp_path, again):
    answer("simulate", game, *BOT, "--ticks", 215, "--save", tmp_path / "save.json")
    resumed = answer("simulate", game, *again, "--load", tmp_path / "save.json", "--ticks", 185)
    assert resumed == answer("simulate", game, *BOT, "--ticks", 400)


def test_a_replay_of_a_loaded_run_gives_what_simulate_gave(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answer("simulate", "game", *BOT, "--ticks", 100, "--save", "save.json")
    run = answer("simulate", "game", "--load", "save.json", "--ticks", 400, "--record", "run.json")
    monkeypatch.chdir(game)
    assert answer("replay", "../run.json", "--headless") == run


def test_a_recording_is_refused_once_the_game_has_changed(game, recording):
    (game / "tables/test.sexp").write_text(TABLES, newline="\r\n")
    assert answer("replay", recording, "--headless")["ticks"] == 300
    (game / "tables/test.sexp").write_text(TABLES.replace(":speed 2", ":speed 1"))
    with pytest.raises(D2KitError, match=r"changed since this was recorded: tables/test\.sexp"):
        command("replay", recording)


def test_an_edit_that_never_came_into_force_is_no_part_of_a_recording(game, tmp_path):
    loaded = Game.load(game)
    recorder = Recorder(loaded, Session(loaded.start()))
    (game / "tables/test.sexp").write_text(TABLES.replace(":speed 2", ":speed 1"))
    recorder.write(tmp_path / "run.json")
    with pytest.raises(D2KitError, match="has changed since"):
        Recording(tmp_path / "run.json").play(Game.load(game))


def test_python_runs_only_in_a_game_that_the_viewer_names(write_game, tmp_path):
    sign, run = tmp_path / "ran", tmp_path / "run.json"
    files = {"main.py": "from . import helper", "helper.py": f"open({str(sign)!r}, 'w').close()"}
    game = write_game(files=files | {"game.sexp": '(defgame :scripts "main.py")'})
    answer("simulate", game, "--ticks", 5, "--record", run)
    sign.unlink()
    for options in ((), ("--headless",)):
        with pytest.raises(D2KitError, match="if you trust it, add --game"):
            command("replay", run, *options)
    assert not sign.exists()
    assert answer("replay", run, "--headless", "--game", game)["ticks"] == 5
    (game / "helper.py").write_text("SPEED = 2")
    with pytest.raises(D2KitError, match=r"since this was recorded: helper\.py"):
        command("replay", run, "--headless", "--game", game)


def test_a_recording_cannot_have_the_demo_run_other_scripts(recording, tmp_path):
    (config := tmp_path / "other.sexp").write_text('(defgame :scripts "tasks.py")')
    edit(recording, lambda document: document.update(game="demo", config=str(config)))
    with pytest.raises(D2KitError, match="may not run unasked"):
        command("replay", recording, "--headless")


def test_a_game_that_has_moved_can_be_named(game, recording):
    moved = game.rename(game.with_name("elsewhere"))
    with pytest.raises(D2KitError, match="name it with --game"):
        command("replay", recording, "--headless")
    assert answer("replay", recording, "--headless", "--game", moved)["ticks"] == 300


def test_a_recording_carries_no_trust(game, tmp_path):
    mod, sign, run = tmp_path / "extra", tmp_path / "ran", tmp_path / "run.json"
    mod.mkdir()
    (mod / "mod.py").write_text(f"open({str(sign)!r}, 'w').close()")
    answer("simulate", game, "--ticks", 5, "--mod", mod, "--trust", "extra", "--record", run)
    sign.unlink()
    with pytest.raises(D2KitError, match=r"mod\.py.*--trust"):
        command("replay", run, "--headless")
    assert not sign.exists()
    answer("replay", run, "--headless", "--trust", "extra")
    assert sign.exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"recording": None}, "not a recording"),
        ({"recording": 1}, "under other rules"),
        ({"kit": "00000000", "version": "0.9"}, "under other rules .* by d2kit 0.9"),
        ({"ticks": 10**15}, "within a hundred hours"),
        ({"ticks": "many"}, "expected int"),
        ({"start": []}, "expected dict"),
        ({"commands": {"3": [{"is": "dance"}]}}, "tick 3: unknown command 'dance'"),
        ({"commands": {"3": [{"is": "respawn", "player": 9}]}}, "did not end as"),
    ],
)
def test_a_damaged_recording_is_named(recording, change, message):
    edit(recording, lambda document: document.update(change))
    with pytest.raises(D2KitError, match=f"run.json: .*{message}"):
        command("replay", recording, "--headless")


def played_back(file, game):
    replay = Recording(file).play(game)
    while not replay.is_over:
        replay.step()
    return replay


def test_a_reload_restarts_a_recording_and_waiting_commands_are_kept(game, tmp_path):
    loaded = Game.load(game)
    world = loaded.start()
    recorder = Recorder(loaded, Session(world))
    world.step(30)
    world.send(MoveTo(0, Point(4.0, 1.0)))
    (game / "tables/test.sexp").write_text(TABLES.replace(":speed 2", ":speed 1"))
    loaded = reload_game(loaded, ["test.sexp"], world)
    world.step(70)
    world.send(Attack(0, world.having()[-1]))
    recorder.write(tmp_path / "run.json")
    replay = played_back(tmp_path / "run.json", loaded)
    assert replay.is_faithful and not replay.notes


def test_the_replay_of_a_crash_runs_into_it(write_game, tmp_path):
    script = "import d2kit\ngame = d2kit.Plugin()\ngame.system('trap')(lambda w: 1 / (w.tick - 20))"
    game = write_game(files={"game.sexp": '(defgame :scripts "trap.py")', "trap.py": script})
    with pytest.raises(Exception, match="division by zero"):
        command("simulate", game, "--record", tmp_path / "crash.json")
    with pytest.raises(Exception, match="division by zero"):
        command("replay", tmp_path / "crash.json", "--headless", "--game", game)
