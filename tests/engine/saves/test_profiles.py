import errno
import os
import subprocess
import sys

import pytest

from d2kit import Config, D2KitError, digest, travel
from d2kit.core.clock import ticks
from d2kit.engine.saves.autosave import AUTOSAVE_SECONDS, Autosave
from d2kit.engine.saves.document import Capture
from d2kit.engine.saves.files import read_save
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.saves.profiles import Profile

WRITER = """
import os, sys, time
from pathlib import Path
from d2kit.engine.saves.files import read_document
from d2kit.engine.saves.profiles import Profile

profile, stall_at = Profile(Path(sys.argv[1])), int(sys.argv[2])
profile.claim()
calls = []

def stalling(function):
    def call(*arguments):
        calls.append(function)
        if len(calls) == stall_at:
            print("stalled", flush=True)
            time.sleep(600)
        return function(*arguments)
    return call

os.fsync, os.replace = stalling(os.fsync), stalling(os.replace)
profile.write(read_document(profile.save), stalling(lambda: None))
"""


@pytest.fixture
def profile(run, tmp_path):
    profile = Profile.new(tmp_path / "saves")
    profile.claim()
    for _ in range(2):
        profile.write(Capture(run.session).document())
    yield profile
    profile.release()


@pytest.mark.parametrize("stall_at", [2, 60], ids=["in the backup", "in the save"])
def test_a_process_killed_as_it_saves_loses_nothing_and_frees_the_profile(run, profile, stall_at):
    profile.release()
    command = [sys.executable, "-c", WRITER, profile.folder, str(stall_at)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        try:
            assert writer.stdout.readline() == "stalled\n"
            with pytest.raises(D2KitError, match="another copy"):
                profile.claim()
        finally:
            writer.kill()
    assert len(list(profile.folder.iterdir())) == 3
    profile.claim()
    assert sorted(profile.folder.iterdir()) == [profile.backup, profile.save]
    for file in (profile.save, profile.backup):
        assert digest(read_save(file, run.game).world) == digest(run.session.world)


def test_a_full_disk_is_reported_and_loses_nothing(run, profile, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {file: file.read_bytes() for file in profile.folder.iterdir()}
    autosave = Autosave(profile, run.session)
    monkeypatch.setattr(os, "fsync", full)
    travel(run.session.world, "cellar")
    run.session.step()
    errors = autosave.update()
    autosave.finish()
    [error] = errors + autosave.update()
    assert "No space left" in str(error)
    assert {file: file.read_bytes() for file in profile.folder.iterdir()} == before


def test_it_saves_on_a_change_of_area_and_on_a_timer(run, profile):
    world, autosave = run.session.world, Autosave(profile, run.session)
    travel(world, "cellar")
    arrival = world.tick + 1
    for _ in range(ticks(AUTOSAVE_SECONDS) + 30):
        world.step()
        assert not autosave.update()
    autosave.close()
    saved = [read_save(file, run.game).world.tick for file in (profile.backup, profile.save)]
    assert saved == [arrival, arrival + ticks(AUTOSAVE_SECONDS)]


def test_a_backup_that_is_damaged_too_replaces_nothing(run, profile):
    profile.save.write_text("one")
    profile.backup.write_text("two")
    with pytest.raises(D2KitError, match=r"backup\.json"):
        profile.restore(profile.backup, run.game)
    assert (profile.save.read_text(), profile.backup.read_text()) == ("one", "two")
    assert [one.folder for one in Profile.all(profile.folder.parent)] == [profile.folder]


def test_every_title_has_a_safe_folder_of_its_own():
    titles = ["a b", "a/b", "a-b", "..", "con", "колокол", "鐘", "x" * 500]
    folders = [UserFolders.of(Config(title=title)).saves for title in titles]
    assert len(set(folders)) == len(titles)
    assert len({folder.parent for folder in folders}) == 1
    assert all(folder.name.isascii() and 3 <= len(folder.name) < 60 for folder in folders)
    assert "con" not in [folder.name for folder in folders]


def test_a_save_waits_for_a_scanner_to_let_go_of_the_file(run, profile, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 2, os.replace

    def reluctant(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", reluctant)
    run.session.step()
    profile.write(Capture(run.session).document())
    assert (read_save(profile.save, run.game).world.tick, refusals) == (run.session.world.tick, [])
