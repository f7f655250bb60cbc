import zipfile

import pytest

from d2kit import D2KitError, Game
from d2kit.engine.game import GameSource, demo_folder
from d2kit.tools.pack import pack_zip

CONFIG = '(defgame :borrows ("UI/close.png" "ui/slot*" "../tables/*" "sounds/click.ogg"))'


@pytest.fixture
def folder(write_game):
    files = {"game.sexp": CONFIG, "assets/UI/Slot.png": b"mine"}
    return write_game("(deftable sounds (name) (click))", files=files)


def test_a_game_has_the_demos_files_that_it_names_unless_it_has_its_own(folder):
    content = Game.load(folder).content
    original = (demo_folder() / "assets/ui/close.png").read_bytes()
    assert content.asset("ui/close.png").read_bytes() == original
    assert content.asset("ui/slot.png").read_bytes() == b"mine"
    assert "skeleton" not in content.prefabs
    with pytest.raises(D2KitError, match="ui/logo"):
        content.asset("ui/logo.webp").read_bytes()


def test_a_packed_game_holds_them_and_needs_no_demo(folder, tmp_path, monkeypatch):
    packed = pack_zip(GameSource.of(folder), tmp_path / "out.zip")
    with zipfile.ZipFile(packed) as archive:
        names = [name.lower() for name in archive.namelist()]
    assert {"assets/ui/close.png", "assets/sounds/click.ogg"} <= set(names)
    assert (names.count("assets/ui/slot.png"), names.count("assets/ui/logo.webp")) == (1, 0)
    monkeypatch.setattr("d2kit.engine.game.demo_folder", lambda: tmp_path / "absent")
    assert Game.load(packed).content.has_asset("ui/close.png")
