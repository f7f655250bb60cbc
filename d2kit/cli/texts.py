"""`d2kit texts`."""

from pathlib import Path

import click

from d2kit.cli.options import game_options
from d2kit.cli.outputs import Output


@click.command()
@click.argument("game")
@click.argument("out", metavar="OUT.po", type=Output(".po", ".pot", makes_folders=True))
@game_options
def texts(
    game: str, out: Path, mods: tuple[str, ...], trust: tuple[str, ...], config: Path | None
) -> None:
    """List all that players read, to translate as GAME/assets/locale/LANGUAGE.po.

    A catalogue that exists keeps its translations, and gains what is new.
    """
    from d2kit.engine.game import Game
    from d2kit.tools.texts import write_catalogue

    loaded = Game.load(game, mods=mods, trusted_mods=trust, config=config, with_view=True)
    count, translated = write_catalogue(loaded, out)
    click.echo(f"{out}: {count} texts, {translated} translated")
