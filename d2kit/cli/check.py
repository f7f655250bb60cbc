"""`d2kit check`."""

import json
import sys
from pathlib import Path

import click

from d2kit.cli.options import game_options


@click.command()
@click.argument("game")
@game_options
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects, for editors.")
def check(
    game: str, mods: tuple[str, ...], trust: tuple[str, ...], config: Path | None, as_json: bool
) -> None:
    """Find a game's mistakes, with no window."""
    from d2kit.engine.game import GameSource
    from d2kit.tools.check import find_mistakes

    mistakes = find_mistakes(GameSource.of(game, mods, trust, config))
    if as_json:
        click.echo(json.dumps([one.place._asdict() | {"message": one.message} for one in mistakes]))
    elif not mistakes:
        click.echo("No mistakes found.")
    for mistake in mistakes:
        click.echo(str(mistake), err=True)
    if mistakes:
        click.echo(f"{len(mistakes)} mistake{'s' * (len(mistakes) > 1)} found.", err=True)
        sys.exit(1)
