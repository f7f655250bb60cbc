import os
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import arcade
import pytest
import soundfile
import watchfiles
from PIL import Image

from d2kit import D2KitError, Game
from d2kit.cli import launcher
from d2kit.formats.images import png_bytes
from d2kit.tools.pack import contents, notices
from d2kit.tools.pack.appimage import add_desktop_files, build_appimage
from d2kit.tools.pack.standalone import info_plist, run_tool
from tests.commands import command

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is about a Linux program.")
MOD = """
import email.mime.text, sqlite3, wsgiref.headers, numpy, zeroconf
assert numpy.linalg.det(numpy.eye(2)) == 1
"""


def test_mods_get_the_standard_library_but_nothing_under_the_gpl():
    modules = set(contents.standard_modules())
    assert {"sqlite3", "xml.dom.minidom", "email.mime.text"} <= modules
    assert modules.isdisjoint({"readline", "dbm.gnu", "tkinter", "unittest.__main__"})
    assert "readline" in contents.modules_to_leave_out({"readline"})


def test_what_a_script_imports_stays_with_all_that_it_requires():
    usually = set(contents.modules_to_leave_out({"d2kit", "d2kit.ui"}))
    assert {"rich", "pygments", "tkinter", "scipy"} <= usually
    left_out = set(contents.modules_to_leave_out({"rich.console", "turtle"}))
    assert left_out.isdisjoint({"rich", "pygments", "tkinter"}) and "scipy" in left_out


def test_libraries_under_the_lgpl_are_found_and_the_systems_own_are_left_out():
    replaceable = set(contents.lgpl_packages())
    assert {"pytmx", "zeroconf"} <= replaceable and "numpy" not in replaceable
    libraries = ["libstdc++.so.6", "libGL.so.1", "libffi.so.8", "pillow.libs/libXau-79.so.6"]
    assert list(filter(contents.is_bundled, libraries)) == libraries[2:]


def test_notices_follow_from_the_files_and_own_up_to_a_missing_licence(tmp_path):
    (stray := tmp_path / "libstray.so").touch()
    works = notices.bundled_works([*(Path(one.__file__) for one in (os, arcade, soundfile)), stray])
    texts = {work.title.split()[0]: str(work) for work in works}
    assert list(texts) == ["Python", "arcade", "d2kit", "soundfile", "libstray.so"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["Python"]
    assert "Permission is hereby granted" in texts["arcade"]
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["soundfile"]
    assert "No licence text was found" in texts["libstray.so"]


def test_notices_name_the_crates_within_a_wheel():
    assert "\nnotify " in str(notices.bundled_works([Path(watchfiles.__file__)])[-1])


def test_a_games_own_notices_are_found_at_any_depth(write_game):
    files = {"LICENSE": "\N{BYTE ORDER MARK}Mine", "assets/fonts/OFL.txt": "Theirs"}
    game = write_game(files=files | {"tables/credits.sexp": "", "assets/notice.png": ""})
    assert notices.game_work("Rats", game).texts == files | {"LICENSE": "Mine"}


@on_linux
def test_a_title_stays_text_on_each_desktop_and_an_icon_is_made_square(write_game, tmp_path):
    config = '(defgame :title "Zoë\\\\s\nExec=rats" :icon "icon.png")'
    icon = png_bytes(Image.new("RGB", (32, 16), "red"))
    game = Game.load(write_game(files={"game.sexp": config, "assets/icon.png": icon}))
    (folder := tmp_path / "AppDir").mkdir()
    (folder / "Rats").write_text("program")
    add_desktop_files(game, folder / "Rats")
    (parser := ConfigParser()).read(folder.glob("*.desktop"), encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert entry["Name"] == "Zoë\\\\s Exec=rats"
    assert (folder / entry["Exec"]).read_text() == "program"
    picture = Image.open(folder / f"{entry['Icon']}.png")
    assert [picture.getpixel((256, y)) for y in (0, 256)] == [(0, 0, 0, 0), (255, 0, 0, 255)]
    identifier = info_plist(game.config)["CFBundleIdentifier"]
    assert identifier.isascii() and identifier.replace("-", "").replace(".", "").isalnum()


@on_linux
def test_an_appimage_says_what_it_lacks_before_the_long_build(make_game, tmp_path, monkeypatch):
    game, out = make_game(), tmp_path / "out"
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(D2KitError, match="needs appimagetool"):
        build_appimage(game, "Rats", set(), game.source.folder, out)
    (tmp_path / "appimagetool").touch(0o755)
    with pytest.raises(D2KitError, match="add :icon"):
        build_appimage(game, "Rats", set(), game.source.folder, out)


def test_a_tools_failure_gives_the_end_of_its_log(tmp_path):
    with pytest.raises(D2KitError, match="Packer failed, with status 1:\nThe disk is full"):
        run_tool("Packer", [sys.executable, "-c", "exit('The disk is full')"], tmp_path)


@pytest.mark.parametrize(
    ("ending", "failures"),
    [(SystemExit("No OpenGL"), 1), (OSError("No OpenGL"), 1), (SystemExit(0), 0)],
)
def test_with_no_terminal_only_a_failure_is_shown(ending, failures, tmp_path, monkeypatch):
    def play():
        print("A warning", file=sys.stderr)
        raise ending

    shown = []
    monkeypatch.setattr(launcher, "play", play)
    monkeypatch.setattr("click.launch", lambda file: shown.append(Path(file).read_text("utf-8")))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("sys.stderr", None)
    monkeypatch.setenv("LD_LIBRARY_PATH", "")
    with pytest.raises(SystemExit) as status:
        launcher.play_without_a_terminal()
    assert status.value.code == len(shown) == failures
    assert all("A warning" in text and "No OpenGL" in text for text in shown)


@on_linux
@pytest.mark.skipif("D2KIT_STANDALONE" not in os.environ, reason="set D2KIT_STANDALONE=1")
def test_a_standalone_game_is_small_needs_no_python_and_writes_nothing_within(tmp_path, capfd):
    game, out, home = tmp_path / "alone", tmp_path / "out", tmp_path / "home"
    command("new", game)
    command("pack", game, out, "--standalone")
    files = {file: file.lstat() for file in out.rglob("*")}
    assert sum(file.st_size for file in files.values()) < 175_000_000
    assert "No licence text was found" not in (out / "LICENSES.txt").read_text()
    (tmp_path / "extra").mkdir()
    (tmp_path / "extra/mod.py").write_text(MOD)

    def play(program):
        options = ["--mod", "extra", "--trust", "extra", "--screenshot", "play.png"]
        environment = {"PATH": "", "HOME": str(home)}
        subprocess.run([program, *options], cwd=tmp_path, env=environment, check=True)
        return {file: file.stat().st_mtime for file in home.rglob("*.nbc")}

    compiled = play(out / "Alone")
    assert set(out.rglob("*")) == set(files)
    assert compiled and play(out.rename(tmp_path / "moved") / "Alone") == compiled
    assert len(Image.open(tmp_path / "play.png").getcolors(2**24)) > 1000
    (tmp_path / "extra/mod.py").write_text("import numpy\nnumpy.stack([])")
    with pytest.raises(subprocess.CalledProcessError):
        play(tmp_path / "moved/Alone")
    assert "mod.py:2: ValueError" in capfd.readouterr().err
