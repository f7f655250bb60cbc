"""A game's configuration, `game.sexp`, and a mod's manifest, `mod.sexp`."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from d2kit.core import Range, setting
from d2kit.core.schema import fields_of
from d2kit.data.decode import Decoder
from d2kit.data.files import FileLayer
from d2kit.data.sexp import parse_bytes
from d2kit.data.values import MayName, Name, Text
from d2kit.errors import ContentError, Place
from d2kit.formats.resource import Resource

CONFIG_FILE, MANIFEST_FILE = "game.sexp", "mod.sexp"
LogLevel = Literal["debug", "info", "warning", "error"]


@dataclass(frozen=True)
class Config:
    """Written as `(defgame :title "My game" ...)`."""

    title: Text = setting("The window's title.", "d2kit")
    id: Name = setting("Names the folders of saves and settings. The title, if left out.", "")
    version: str = setting('Its version, as numbers with dots between them: `"1.2"`.', "")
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
    update_url: str = setting("Where the file that `d2kit announce` writes is published.", "")
    update_key: Name = setting("The public key that signs that file.", "")
    discord_id: str = setting("The id of its Discord application, for players' presence.", "")

    @property
    def identity(self) -> str:
        """What tells it from other games."""
        return self.id or self.title


@dataclass(frozen=True)
class ModManifest:
    """Written as `(defmod :title "My mod" ...)`. A mod needs none."""

    id: Name = setting("What other mods and saves call it. Its file's name, if left out.", "")
    title: str = setting("What players call it. Its file's name, if left out.", "")
    version: str = setting("Its version, in quotes.", "")
    author: str = setting("Who made it.", "")
    description: str = setting("What it does.", "")
    game: Name = setting("The `:id` of the game that it is for.", "")
    requires: tuple[Name, ...] = setting("The ids of mods that must be on, and before it.", ())
    conflicts: tuple[Name, ...] = setting("The ids of mods that must be off.", ())


def read_config(file: Resource) -> Config:
    return parse_config(file.read_bytes(), file.name)


def parse_config(data: bytes, file: str) -> Config:
    config = Config(**_parse_options(data, file, "defgame", Config))
    if problem := _online_problem(config):
        raise ContentError(Place(file), problem)
    return config


def version_numbers(version: str) -> tuple[int, ...]:
    """A key by which versions sort. "1.2" and "1.2.0" are one version, and "1.10" is later."""
    return tuple(map(int, re.findall(r"\d{1,9}", re.sub(r"(\.0+)+$", "", version))))


def _online_problem(config: Config) -> str:
    if config.discord_id and not re.fullmatch(r"[0-9]+", config.discord_id):
        return ":discord-id is the Application ID from Discord's developer portal, in quotes"
    if not (config.update_url or config.update_key):
        return ""
    if not re.match(r"https?://", config.update_url):
        return 'a check for updates needs an :update-url that begins with "https://" or "http://"'
    if not re.fullmatch(r"[0-9a-f]{64}", config.update_key):
        return "a check for updates needs an :update-key, as `d2kit keygen` prints it"
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", config.version):
        return 'a check for updates needs a :version of numbers and dots, such as "1.2"'
    return ""


def read_manifest(mod: FileLayer) -> ModManifest:
    file, name = mod.find(MANIFEST_FILE), (mod.root / MANIFEST_FILE).as_posix()
    options = _parse_options(file.read_bytes(), name, "defmod", ModManifest) if file else {}
    manifest = ModManifest(**options)
    return replace(manifest, id=manifest.id or mod.name.lower(), title=manifest.title or mod.name)


def _parse_options(data: bytes, file: str, form: str, record: type) -> dict[str, Any]:
    forms, example = parse_bytes(data, file), f'({form} :title "..." ...)'
    if not forms:
        raise ContentError(Place(file, 1, 1), f"expected {example}")
    head, rest = forms[0].head(example)
    if head.value != form:
        raise head.mismatch(form)
    if forms[1:]:
        raise forms[1].error(f"this file holds only ({form} ...); tables go in tables/")
    return Decoder({}).bind(form, fields_of(record), rest)
