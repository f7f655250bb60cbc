"""`d2kit dungeon`."""

from contextlib import closing
from pathlib import Path

import click

from d2kit.cli.options import SEED
from d2kit.cli.outputs import Output
from d2kit.errors import BrokenContentError, ContentError, D2KitError

MOST_SEEDS = 1_000_000
MOST_MISTAKES_SHOWN = 10


@click.group("dungeon")
def dungeon_group() -> None:
    """Work with generated areas."""


@dungeon_group.command()
@click.argument("game")
@click.argument("name", metavar="AREA")
@click.argument("out", metavar="OUT.tmx", type=Output(".tmx"))
@click.option("--seed", type=SEED, metavar="N", default=0, help="The seed of the game.")
@click.option("--force", is_flag=True, help="Replace OUT.tmx if it exists.")
def export(game: str, name: str, out: Path, seed: int, force: bool) -> None:
    """Save a generated area as a map to edit in Tiled."""
    if out.exists() and not force:
        raise D2KitError(f"{out} exists; choose another name, or replace it with --force")

    from d2kit.engine.game import Game
    from d2kit.tools.dungeons import export_level, generated_area

    content = Game.load(game).content
    export_level(content, generated_area(content, name), seed, out)
    click.echo(f"Wrote {out}")


@dungeon_group.command()
@click.argument("game")
@click.argument("name", metavar="AREA")
@click.option(
    "--seeds", default=1000, show_default=True, type=click.IntRange(1, MOST_SEEDS), help="How many."
)
def check(game: str, name: str, seeds: int) -> None:
    """Generate an area from many seeds, and walk each to its keys and exits."""
    from d2kit.engine.game import Game
    from d2kit.tools.dungeons import generated_area, mistakes_by_seed
    from d2kit.tools.progress import progress_bar

    loaded = Game.load(game)
    area = generated_area(loaded.content, name)
    mistakes: list[ContentError] = []
    with progress_bar(seeds) as tick, closing(mistakes_by_seed(loaded, area, seeds)) as results:
        for found in results:
            mistakes += found
            if len(mistakes) >= MOST_MISTAKES_SHOWN:
                break
            tick()
    if mistakes:
        raise BrokenContentError(mistakes[:MOST_MISTAKES_SHOWN])
    click.echo(f"All {seeds:,} seeds of '{area.name}' can be finished.")
