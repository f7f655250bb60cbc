"""Checksums of all that decides how a run goes, which recordings and guests must share."""

import zlib
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from d2kit.data.config import CONFIG_FILE, Config
from d2kit.data.content import ASSETS, Content
from d2kit.data.loading import TABLES
from d2kit.data.sprites import SpriteAsset
from d2kit.engine.game import MOD_PACKAGE, Game
from d2kit.engine.saves.document import loose_maps
from d2kit.engine.script_imports import ScriptImports
from d2kit.engine.world import World
from d2kit.errors import ContentError
from d2kit.formats.resource import Resource

RULING_ASSETS = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".ase", ".aseprite")
"""Maps and sprites' timing reach the simulation. Pictures and sounds do not."""
RULING_PACKAGES = ("core", "data", "formats", "nav", "engine", "net", "spatial", "arpg")
"""The parts of the kit that decide how a run goes."""
UNRULING_OPTIONS = (
    *("title", "version", "icon", "view_scripts", "log_levels", "log_file"),
    *("update_url", "update_key", "discord_id"),
)
MOD_ORDER = "the order of the mods"
MOST_FILES_NAMED = 5


def file_checksums(game: Game, world: World | None = None) -> dict[str, str]:
    """A checksum of each file that can change a run."""
    config = replace(game.config, **{name: getattr(Config, name) for name in UNRULING_OPTIONS})
    sums: dict[str, int] = {CONFIG_FILE: zlib.crc32(repr(config).encode())}
    run = frozenset(loaded.root for loaded in game.scripts)
    sums |= game.content.derived(_ruling_checksums, game.config.scripts, run)
    _add_checksums(sums, loose_maps(world).items() if world else ())
    if len(order := _order_of_mods(game)) > 1:
        sums[MOD_ORDER] = zlib.crc32(repr(order).encode())
    for path in game.content.mentioned("sprite"):
        if not path.lower().endswith(RULING_ASSETS):
            with suppress(ContentError):
                sums[f"{ASSETS}/{path}"] = _timing_checksum(game.content.sprite(path))
    return {path: f"{checksum:08x}" for path, checksum in sums.items()}


def _ruling_checksums(content: Content, scripts: tuple[str, ...], run: Set[Path]) -> dict[str, int]:
    _add_checksums(sums := dict[str, int](), _ruling_files(content, scripts, run))
    return sums


def _add_checksums(sums: dict[str, int], files: Iterable[tuple[str, Resource]]) -> None:
    for path, file in files:
        with suppress(ContentError):  # One that was deleted in play must not cost the recording.
            sums[path] = _checksum(file.read_bytes(), sums.get(path, 0))


def _order_of_mods(game: Game) -> list[str]:
    """Each mod that has tables, by the first of them: its name may differ between players."""
    listings = (mod.listing(TABLES, ".sexp") for mod in game.content.files.layers[1:])
    return [files[0].path for files in listings if files]


def _timing_checksum(sprite: SpriteAsset) -> int:
    """For a sprite that is timed by its pictures, of which the pixels may differ."""
    timing = [
        (stance.name, stance.durations, stance.impact, stance.stride, stance.last_stance)
        for stance in sprite.stances.values()
    ]
    return zlib.crc32(repr(timing).encode())


def _ruling_files(
    content: Content, own_scripts: tuple[str, ...], run: Set[Path]
) -> Iterator[tuple[str, Resource]]:
    own, *mods = layers = content.files.layers
    files = [file for layer in layers for file in layer.listing(TABLES, ".sexp")]
    files += [file for layer in layers for file in layer.listing(ASSETS, RULING_ASSETS)]
    scripts = {own: own_scripts}
    scripts |= {mod: (MOD_PACKAGE,) for mod in mods if mod.root in run}
    for layer, names in scripts.items():
        with suppress(ContentError):
            files += ScriptImports(layer, names).trees
    yield from ((file.path, file) for file in files)


@cache
def kit_checksum() -> str:
    kit, checksum = Path(__file__).parents[1], 0
    files = (file for package in RULING_PACKAGES for file in (kit / package).rglob("*"))
    for file in sorted(files, key=Path.as_posix):
        is_interface = "ui" in file.relative_to(kit).with_suffix("").parts
        if file.suffix in (".py", ".sexp") and not is_interface:
            checksum = _checksum(file.read_bytes(), checksum)
    return f"{checksum:08x}"


def _checksum(data: bytes, so_far: int) -> int:
    """Add bytes to a checksum, ignoring line endings."""
    return zlib.crc32(data.replace(b"\r\n", b"\n"), so_far)


def name_differences(then: dict[str, str], now: dict[str, str]) -> str:
    """The first few files whose checksums differ, as a phrase. Empty if none does."""
    changed = sorted(path for path in then | now if then.get(path) != now.get(path))
    more = len(changed) - MOST_FILES_NAMED
    return ", ".join(path[:200] for path in changed[:MOST_FILES_NAMED]) + f" and {more} more" * (
        more > 0
    )
