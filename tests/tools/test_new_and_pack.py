import zipfile

import pytest

from d2kit import D2KitError, Game
from tests.commands import answer, command

FILES = {
    "game.sexp": '(defgame :title "Rats: A/B?" :scripts ("code/rules.py"))',
    "code/rules.py": "from .sums import double\ndouble(2)\ndef later():\n    from .. import lazy",
    "code/sums.py": "from d2kit import kernel\n@kernel\ndef double(x):\n    return 2 * x",
    "code/unused.py": "",
    "lazy.py": "",
    "LICENSE": "",
    ".env": "private",
    "notes.txt": "private",
    "assets/.hidden": "private",
    "assets/model.blend": "",
}


def test_a_new_game_passes_check_and_can_be_won(tmp_path):
    folder = tmp_path / "Zoe\N{COMBINING DIAERESIS}'s  $game (2)"
    (folder / ".git").mkdir(parents=True)
    command("new", folder)
    config = Game.load(folder).config
    assert (config.title, config.id) == ("Zoë's Game 2", "zoë's-game-2")
    assert answer("check", folder) == []
    assert answer("simulate", folder, "--bot")["outcome"] == "won"


def test_new_never_overwrites(tmp_path):
    (tmp_path / "rules.py").write_text("mine")
    for target in (tmp_path, tmp_path / "rules.py"):
        with pytest.raises(D2KitError, match="name a new or empty folder"):
            command("new", target)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_new_adds_a_workflow_and_keeps_the_hidden_files_that_are_there(tmp_path):
    (tmp_path / ".github/workflows").mkdir(parents=True)
    mine = [tmp_path / ".gitignore", tmp_path / ".github/workflows/mine.yml"]
    for file in mine:
        file.write_text("mine")
    command("new", tmp_path)
    assert [file.read_text() for file in mine] == ["mine", "mine"]
    assert "--standalone" in (tmp_path / ".github/workflows/release.yml").read_text()


def test_an_interrupted_new_leaves_nothing_in_the_way(tmp_path, monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(Game, "load", interrupt)
    assert "Aborted" in command("new", tmp_path).stderr
    assert not any(tmp_path.iterdir())


def test_a_zip_holds_only_what_play_needs_and_plays_alike(write_game, tmp_path):
    game = write_game(files=FILES)
    command("pack", game, f"{tmp_path}/dist/")
    packed = tmp_path / "dist/Rats AB.zip"
    with zipfile.ZipFile(packed) as archive:
        extras = {name for name in archive.namelist() if name in FILES}
    assert extras == {"game.sexp", "code/rules.py", "code/sums.py", "lazy.py", "LICENSE"}
    run = ("--bot", "--ticks", 60)
    assert answer("simulate", packed, "--trust", packed, *run) == answer("simulate", game, *run)


def test_packing_again_gives_the_same_bytes_even_within_the_game(write_game):
    game = write_game()
    out = game / "assets/game.zip"
    command("pack", game, out)
    first = out.read_bytes()
    command("pack", game, out)
    assert out.read_bytes() == first


def test_pack_replaces_no_other_file_and_refuses_a_broken_game(write_game, tmp_path):
    game, other = write_game(), tmp_path / "photos.zip"
    zipfile.ZipFile(other, "w").close()
    with pytest.raises(D2KitError, match="would be overwritten"):
        command("pack", game, other)
    field = game / "assets/maps/field.tmx"
    (game / "assets/maps/tiles.png").rename(game / "tiles.png")
    field.write_text(field.read_text().replace("tiles.png", "../../tiles.png"))
    with pytest.raises(D2KitError, match="Move them into assets/"):
        command("pack", game, tmp_path / "out.zip")
    with pytest.raises(D2KitError, match="unknown component 'helth'"):
        command("pack", write_game("(defprefab rat (helth))"), tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()
