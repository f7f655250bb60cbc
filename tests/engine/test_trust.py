import shutil

import pytest

from d2kit.engine.locations import demo_folder
from d2kit.engine.trust import distrust, is_trusted, trust
from tests.commands import command
from tests.mod_files import write_folder, write_zip

pytestmark = pytest.mark.usefixtures("home")


def test_the_demo_and_a_new_game_need_no_agreement(tmp_path):
    command("new", tmp_path / "mine")
    assert is_trusted(demo_folder()) and is_trusted(tmp_path / "mine")
    assert not is_trusted(tmp_path) and not is_trusted(tmp_path / "missing")


def test_a_zip_is_known_by_its_contents_and_not_its_name(tmp_path):
    trust(first := write_zip(tmp_path / "frost.zip", {"mod.py": "a = 1"}))
    assert is_trusted(shutil.copy(first, tmp_path / "copy.zip"))
    assert not is_trusted(write_zip(first, {"mod.py": "a = 2"}))
    assert not is_trusted(write_zip(first, {"mod.py": "a = 1", "assets/more": ""}))


def test_an_authors_folder_stays_trusted_through_edits_but_another_there_does_not(tmp_path):
    trust(folder := write_folder(tmp_path / "frost", {"mod.py": "a = 1"}))
    assert is_trusted(write_folder(folder, {"mod.py": "a = 2"}))
    moved = folder.rename(tmp_path / "old")
    assert not is_trusted(write_folder(folder, {"mod.py": "a = 2"})) and not is_trusted(moved)


def test_an_installed_folder_is_known_by_its_python(home):
    trust(folder := write_folder(home / "mods/game/frost", {"mod.py": "a = 1"}))
    assert is_trusted(write_folder(folder, {"tables/more.sexp": ""}))
    assert not is_trusted(write_folder(folder, {"helpers/more.py": ""}))


def test_an_agreement_can_be_taken_back(tmp_path):
    trust(folder := write_folder(tmp_path / "frost", {"mod.py": ""}))
    distrust(folder)
    assert not is_trusted(folder)
