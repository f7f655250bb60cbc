"""A game's configuration: `game.sexp`, another file, or a `Config` made in code."""

from dataclasses import dataclass
from typing import Annotated, Literal

from d2kit.core import Range, setting
from d2kit.core.schema import fields_of
from d2kit.data.decode import Decoder
from d2kit.data.sexp import parse_bytes
from d2kit.data.values import MayName, Name, Text
from d2kit.errors import ContentError, Place
from d2kit.formats.resource import Resource

CONFIG_FILE = "game.sexp"
LogLevel = Literal["debug", "info", "warning", "error"]


@dataclass(frozen=True)
class Config:
    """Written as `(defgame :title "My game" ...)`."""

    title: Text = setting("The window's title.", "d2kit")
    id: Name = setting("Names the folders of saves and settings. The title, if left out.", "")
    hero: Annotated[str, MayName(("prefabs",))] = setting(
        "The prefab that a player controls, if the game has one.", "hero"
    )
    start: Annotated[str, MayName(("areas",))] = setting(
        "The area in which play begins. The first, if left out.", ""
    )
    difficulty: Annotated[str, MayName(("difficulties",))] = setting(
        "The default difficulty. The first, if left out.", ""
    )
    players: Annotated[int, Range(1, 8)] = setting("The most who play together.", 8)
    finder: Literal["jps", "astar", "reference"] = setting("The pathfinder.", "jps")
    scripts: tuple[str, ...] = setting("Python files or packages that declare plugins.", ())
    view_scripts: tuple[str, ...] = setting("More, loaded only when there is a window.", ())
    art_tile_width: Annotated[float, Range(0)] = setting(
        "The tile width that its sprites were drawn for. On other maps they scale to suit.", 0.0
    )
    mods: tuple[str, ...] = setting("Folders or zips to stack over the game, in order.", ())
    icon: str = setting("The window's icon, under `assets/`.", "")
    borrows: tuple[str, ...] = setting(
        "Files of the demo's `assets/` to use as the game's own, as patterns: `\"ui/*\"`.", ()
    )
    plugins: tuple[Name, ...] = setting(
        "The built-in plugins or groups to load: `arpg`, `spatial`, `engine`, or features.",
        ("arpg",),
    )
    without: tuple[Name, ...] = setting("Features to leave out, with those that require them.", ())
    log_levels: tuple[tuple[Name, LogLevel], ...] = setting(
        "How much each subsystem logs: `((all warning) (saves debug))`.", ()
    )
    log_file: str = setting("The name of a file in the player's folder of logs to log to too.", "")


def read_config(file: Resource) -> Config:
    return parse_config(file.read_bytes(), file.name)


def parse_config(data: bytes, file: str) -> Config:
    forms = parse_bytes(data, file)
    if not forms:
        raise ContentError(Place(file, 1, 1), 'expected (defgame :title "..." ...)')
    head, rest = forms[0].head('(defgame :title "..." ...)')
    if head.value != "defgame":
        raise head.mismatch("defgame")
    if forms[1:]:
        raise forms[1].error("this file holds only (defgame ...); tables go in tables/")
    return Config(**Decoder({}).bind("defgame", fields_of(Config), rest))
