"""Building an AppImage: a Linux program in one file."""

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
from d2kit.tools.pack.notices import NOTICES_FILE
from d2kit.tools.pack.standalone import build_program, run_tool, write_icon

TOOL = "appimagetool"
NO_TOOL = f"""\
An AppImage needs {TOOL}. Download it from https://github.com/AppImage/appimagetool/releases,
make it executable, and put it on the PATH under the name {TOOL}."""
RUNTIME_NOTICE = """
The AppImage starts with a runtime under the MIT licence, which holds libfuse under the LGPL.
Its source and licences: https://github.com/AppImage/type2-runtime
"""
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
    work, machine = files.parent, platform.machine()
    # The image is compressed already, and read only as far as it is used.
    built = build_program(game, name, modules, files, compressed=False)
    # Some versions of the tool put its paths in a shell command, so they are plain.
    add_desktop_files(game, built.rename(work / "AppDir") / name)
    command = ["env", f"ARCH={machine}", str(Path(tool).absolute()), "--no-appstream"]
    run_tool(TOOL, [*command, "AppDir", "game.AppImage"], work)
    image = f"{name.replace(' ', '_')}-{machine}.AppImage"
    with filling(out) as unfinished:
        shutil.move(work / "game.AppImage", unfinished / image)
    return out / image


def add_desktop_files(game: Game, program: Path) -> None:
    """Make a program's folder into an AppDir."""
    folder, identifier = program.parent, safe_file_name(game.config.identity)
    title = " ".join(game.config.title.split()).replace("\\", "\\\\")
    entry = DESKTOP_ENTRY.format(title=title, identifier=identifier)
    (folder / f"{identifier}.desktop").write_text(entry, encoding="utf-8")
    (folder / ".DirIcon").symlink_to(write_icon(game, folder / f"{identifier}.png").name)
    (folder / "AppRun").symlink_to(program.name)
    with (folder / NOTICES_FILE).open("a", encoding="utf-8") as notices:
        notices.write(RUNTIME_NOTICE)
