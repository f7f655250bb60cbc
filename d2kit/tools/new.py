"""A new game: the starter's files, and some of the demo's art."""

import re
import shutil
from pathlib import Path
from string import Template

from d2kit.data.config import CONFIG_FILE
from d2kit.data.sexp import quote
from d2kit.errors import D2KitError
from d2kit.rules.game import Game, demo_folder
from d2kit.tools.tiled_project import write_tiled_project

STARTER = demo_folder() / "examples" / "starter"
BORROWED = "borrowed.txt"
"""Patterns of the demo's files that a new game begins with."""


def create_game(folder: Path) -> None:
    """The folder must be new, or hold nothing but hidden files such as `.git`."""
    sources = _sources()
    if folder.exists() and not folder.is_dir():
        raise D2KitError(f"{folder}: this is a file; name a new or empty folder")
    taken = {path.parts[0] for path in sources}
    for entry in sorted(folder.iterdir()) if folder.exists() else ():
        if not entry.name.startswith(".") or entry.name in taken:
            raise D2KitError(
                f"{folder}: this already holds {entry.name}; name a new or empty folder"
            )
    for path, source in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / path)
    _name_game(folder / CONFIG_FILE, folder.resolve().name)
    write_tiled_project(Game.load(folder))


def _sources() -> dict[Path, Path]:
    """Where each file comes from, by its path in the game."""
    demo, patterns = demo_folder(), (STARTER / BORROWED).read_text(encoding="utf-8").split()
    borrowed = {file.relative_to(demo): file for pattern in patterns for file in demo.glob(pattern)}
    own = {
        file.relative_to(STARTER): file
        for file in STARTER.rglob("*")
        if file.is_file()
        and file.name != BORROWED
        and "__pycache__" not in file.relative_to(STARTER).parts
    }
    return borrowed | own


def _name_game(config: Path, name: str) -> None:
    words = re.findall(r"[^\W_]+(?:'\w+)?", name) or ["game"]
    title = " ".join(word[0].upper() + word[1:] for word in words)
    names = {"title": quote(title), "id": quote("-".join(words).lower())}
    text = Template(config.read_text(encoding="utf-8")).substitute(names)
    config.write_text(text, encoding="utf-8")
