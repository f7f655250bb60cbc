"""`d2kit new`: create a game from the starter's files and some of the demo's art."""

import shutil
import unicodedata
from pathlib import Path
from string import Template

from d2kit.data.config import CONFIG_FILE
from d2kit.data.files import Files
from d2kit.data.sexp import quote
from d2kit.engine.api import Game
from d2kit.engine.game import demo_folder
from d2kit.engine.trust import trust_if_possible
from d2kit.errors import D2KitError
from d2kit.tools.folders import filling
from d2kit.tools.tiled_project import write_tiled_project

STARTER = demo_folder() / "examples" / "starter"
BORROWED = "borrowed.txt"
"""Patterns of the demo's files that a new game begins with."""
HIDDEN = (".gitattributes", ".gitignore", ".github/workflows/release.yml")


def create_game(folder: Path) -> None:
    """Create a game in a folder that is new, or has only hidden files such as `.git`."""
    if folder.exists() and not folder.is_dir():
        raise D2KitError(f"{folder}: this is a file; name a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    if held := sorted(entry.name for entry in folder.iterdir() if not entry.name.startswith(".")):
        raise D2KitError(f"{folder}: this already holds {held[0]}; name a new or empty folder")
    with filling(folder) as work:
        for path, source in _sources().items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, work / path)
        _name_game(work / CONFIG_FILE, folder.resolve().name)
        write_tiled_project(Game.load(work))
    trust_if_possible(folder)


def _sources() -> dict[Path, Path]:
    """Return the source of each file, by its path in the game."""
    demo, patterns = demo_folder(), (STARTER / BORROWED).read_text(encoding="utf-8").split()
    borrowed = {file.relative_to(demo): file for pattern in patterns for file in demo.glob(pattern)}
    own = [Path(file.path) for file in Files([STARTER]).listing(".") if file.path != BORROWED]
    return borrowed | {path: STARTER / path for path in (*own, *map(Path, HIDDEN))}


def _name_game(config: Path, name: str) -> None:
    spaced = "".join(letter if _is_in_words(letter) else " " for letter in name)
    words = unicodedata.normalize("NFC", spaced).split() or ["game"]
    title = " ".join(word[0].upper() + word[1:] for word in words)
    names = {"title": quote(title), "id": quote("-".join(words).lower())}
    text = Template(config.read_text(encoding="utf-8")).substitute(names)
    config.write_text(text, encoding="utf-8")


def _is_in_words(letter: str) -> bool:
    """Whether a character belongs in a word. Combining marks, such as accents and vowels, do."""
    return letter.isalnum() or letter == "'" or unicodedata.category(letter).startswith("M")
