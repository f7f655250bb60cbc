"""Building an AppImage: a Linux program in one file."""

import os
import platform
import shutil
import sys
from collections.abc import Set
from pathlib import Path

from d2kit.data.config import CONFIG_FILE
from d2kit.engine.api import Game
from d2kit.engine.saves.folders import safe_file_name
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.tools.folders import filling
from d2kit.tools.pack.standalone import build_program, run_tool, write_icon

TOOL = "appimagetool"
NO_TOOL = f"""\
An AppImage needs {TOOL}. Download it from https://github.com/AppImage/appimagetool/releases,
make it executable, and put it on the PATH under the name {TOOL}."""
DESKTOP_ENTRY = """\
[Desktop Entry]
Type=Application
Name={title}
Exec=AppRun
Icon={identifier}
Categories=Game;
"""


def build_appimage(game: Game, name: str, modules: Set[str], files: Path, out: Path) -> Path:
    """Put an AppImage in the folder `out`, and return its path."""
    if sys.platform != "linux":
        raise D2KitError("An AppImage can be built only on Linux.")
    if not (tool := shutil.which(TOOL)):
        raise D2KitError(NO_TOOL)
    if not game.config.icon:
        raise ContentError(Place(CONFIG_FILE), 'an AppImage needs an icon: add :icon "icon.png"')
    # The image is compressed already, and read only as far as it is used.
    app_dir = build_program(game, name, modules, files, compressed=False)
    add_desktop_files(game, app_dir / name)
    image = f"{name.replace(' ', '_')}-{platform.machine()}.AppImage"
    with filling(out) as unfinished:
        command: list[str | Path] = ["env", f"ARCH={platform.machine()}", os.path.realpath(tool)]
        run_tool(TOOL, [*command, "--no-appstream", app_dir, unfinished / image], files.parent)
    return out / image


def add_desktop_files(game: Game, program: Path) -> None:
    """Make a program's folder into an AppDir."""
    folder, identifier = program.parent, safe_file_name(game.config.id or game.config.title)
    title = " ".join(game.config.title.split()).replace("\\", "\\\\")
    entry = DESKTOP_ENTRY.format(title=title, identifier=identifier)
    (folder / f"{identifier}.desktop").write_text(entry, encoding="utf-8")
    (folder / ".DirIcon").symlink_to(write_icon(game, folder / f"{identifier}.png").name)
    (folder / "AppRun").symlink_to(program.name)
