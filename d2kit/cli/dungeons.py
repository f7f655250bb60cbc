"""`d2kit dungeon`."""

import os
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from d2kit.errors import BrokenContentError, ContentError, D2KitError, Place, unknown

if TYPE_CHECKING:
    from d2kit.data.content import Content
    from d2kit.formats.resource import Resource
    from d2kit.rules.areas.atlas import Area

MOST_FAILURES_SHOWN = 10


@click.group("dungeon")
def dungeon_group() -> None:
    """Work with generated areas."""


@dungeon_group.command()
@click.argument("game")
@click.argument("area")
@click.argument("out", metavar="OUT.tmx", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--seed", default=0, show_default=True, help="The seed of the game.")
@click.option("--force", is_flag=True, help="Replace OUT.tmx if it exists.")
def export(game: str, area: str, out: Path, seed: int, force: bool) -> None:
    """Save a generated area as a map to edit in Tiled."""
    from d2kit.formats.tiled.writer import tmx_bytes
    from d2kit.rules.areas.atlas import area_map

    if out.suffix.lower() != ".tmx":
        raise click.BadParameter("the name must end in .tmx", param_hint="OUT.tmx")
    if out.exists() and not force:
        raise D2KitError(f"{out} exists; choose another name, or replace it with --force")
    level = area_map(*_generated_area(game, area), seed)
    out.write_bytes(tmx_bytes(level, partial(_path_from, out.resolve().parent)))


@dungeon_group.command()
@click.argument("game")
@click.argument("area")
@click.option("--seeds", default=1000, show_default=True, type=click.IntRange(1))
def check(game: str, area: str, seeds: int) -> None:
    """Generate an area from many seeds, and walk each to its keys and exits."""
    from d2kit.data.dungeons import Dungeon, obstacles_to_finishing
    from d2kit.rules.areas.atlas import area_map

    content, row = _generated_area(game, area)
    solid = content.table(Dungeon)[row.dungeon].solid_prefabs
    failures = (
        ContentError(Place(f"area '{row.name}'", part=f"seed {seed}"), error.message)
        for seed in range(seeds)
        for error in obstacles_to_finishing(area_map(content, row, seed), solid)
    )
    if errors := list(islice(failures, MOST_FAILURES_SHOWN)):
        raise BrokenContentError(errors)
    click.echo(f"All {seeds:,} seeds of '{row.name}' can be finished.")


def _generated_area(game: str, name: str) -> tuple["Content", "Area"]:
    from d2kit.rules.areas.atlas import Area
    from d2kit.rules.game import Game

    content = Game.load(game).content
    generated = {area.name: area for area in content.table(Area) if area.dungeon}
    if name.lower() not in generated:
        raise D2KitError(unknown("generated area", name, generated))
    return content, generated[name.lower()]


def _path_from(folder: Path, file: "Resource") -> str:
    from d2kit.data.files import GameFile

    layer, path = cast(GameFile, file).layer, cast(GameFile, file).path
    if layer is None or not layer.root.is_dir():
        raise D2KitError(f"Tiled cannot open '{file.name}', which is not in a folder; unpack it")
    real = layer.root.resolve() / path
    is_on_same_drive = real.anchor == folder.anchor
    return Path(os.path.relpath(real, folder) if is_on_same_drive else real).as_posix()
