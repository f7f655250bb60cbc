"""Building a standalone program with PyInstaller."""

import hashlib
import logging
import shutil
import subprocess
import sys
from collections.abc import Sequence, Set
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageOps

from d2kit.data.config import Config
from d2kit.data.theme import InterfaceArt
from d2kit.engine.api import Game
from d2kit.engine.saves.folders import safe_file_name
from d2kit.errors import D2KitError
from d2kit.formats.images import read_image
from d2kit.net.discovery import SERVICE
from d2kit.tools.folders import filling
from d2kit.tools.pack.contents import UNDER_THE_GPL
from d2kit.tools.pack.notices import NOTICES_FILE

log = logging.getLogger(__name__)

ICON_FILE, ICON_SIDE = "icon.png", 512
PIXEL_ART_SIDE = 64
"""An icon no larger than this is enlarged without smoothing."""
LOG_LINES = 20
SPEC = """\
from d2kit.tools.pack.program import Recipe, build

build({recipe!r})
"""


class Recipe(NamedTuple):
    """What PyInstaller's process is told about the game."""

    name: str
    modules: list[str]
    scripts_digest: str
    icon: str | None
    info_plist: dict[str, Any]
    compressed: bool


def freeze(game: Game, name: str, modules: Set[str], files: Path, out: Path) -> Path:
    """Fill the folder `out` with a program, and return the program's path."""
    built = build_program(game, name, modules, files, compressed=True)
    with filling(out) as unfinished:
        shutil.copytree(built, unfinished, symlinks=True, dirs_exist_ok=True)
    return out / (name + {"win32": ".exe", "darwin": ".app"}.get(sys.platform, ""))


def build_program(
    game: Game, name: str, modules: Set[str], files: Path, *, compressed: bool
) -> Path:
    """Return a folder of the program and its notices. `files` is the game, in a scratch folder."""
    for module in sorted(modules & set(UNDER_THE_GPL)):
        log.warning("A script imports %s, which is left out: its library is under the GPL.", module)
    work = files.parent
    icon = str(write_icon(game, work / ICON_FILE)) if game.config.icon else None
    scripts = sorted([*files.rglob("*.py"), *files.rglob("*.zip")])
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, scripts))).hexdigest()
    recipe = Recipe(name, sorted(modules), digest, icon, info_plist(game.config), compressed)
    (work / "program.spec").write_text(SPEC.format(recipe=recipe), encoding="utf-8")
    command = [sys.executable, "-P", "-m", "PyInstaller", "--log-level", "ERROR", "program.spec"]
    for warning in run_tool("PyInstaller", command, work).splitlines():
        log.warning(warning)
    built = work / "dist" / name
    if sys.platform == "darwin":
        (built := work / "bundle").mkdir()
        shutil.move(work / "dist" / f"{name}.app", built)
    shutil.move(work / NOTICES_FILE, built)
    return built


def run_tool(name: str, command: Sequence[str], folder: Path) -> str:
    """Return a tool's output. If it fails, raise an error with the end of its log."""
    done = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    if done.returncode:
        ending = (done.stdout + done.stderr).splitlines()[-LOG_LINES:]
        raise D2KitError("\n".join([f"{name} failed, with status {done.returncode}:", *ending]))
    return done.stdout


def write_icon(game: Game, file: Path) -> Path:
    """Write the game's icon as a large square, from which each system's sizes are made."""
    icon, art = game.config.icon, game.content.table(InterfaceArt)
    path = art[icon].picture if icon in art else icon
    picture = Image.fromarray(read_image(game.content.asset(path)))
    is_pixel_art = max(picture.size) <= PIXEL_ART_SIDE
    method = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
    ImageOps.pad(picture, (ICON_SIDE, ICON_SIDE), method).save(file)
    return file


def info_plist(config: Config) -> dict[str, Any]:
    """What macOS is told. It keeps a program off the local network unless that says why."""
    identifier = safe_file_name(config.identity).replace("_", "-")
    return {
        "CFBundleDisplayName": str(config.title),
        "CFBundleIdentifier": f"d2kit.{identifier}",
        "CFBundleShortVersionString": config.version or "0",
        "LSApplicationCategoryType": "public.app-category.games",
        "NSBonjourServices": [SERVICE.removesuffix(".local.")],
        "NSLocalNetworkUsageDescription": "To find and join games on your network.",
    }
