"""`d2kit new`, `d2kit tiled` and `d2kit pack`."""

from pathlib import Path

import click

from d2kit.cli.extras import require_extra


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Start a game in a new or empty folder."""
    from d2kit.tools.new import create_game

    create_game(folder)
    click.echo(f"Your game is in {folder}. From that folder, this plays it: d2kit run .")


@click.command()
@click.argument("game")
@click.option("--portable", is_flag=True, help="F5 runs the `d2kit` on the path, not this one.")
def tiled(game: str, portable: bool) -> None:
    """Write or refresh a game's Tiled project: classes, enums, templates, and F5 to play."""
    from d2kit.engine.game import Game
    from d2kit.tools.tiled_project import write_tiled_project

    click.echo(f"Open {write_tiled_project(Game.load(game), portable)} in Tiled.")


@click.command()
@click.argument("game")
@click.argument("out", type=click.Path())
@click.option("--standalone", is_flag=True, help="Make OUT a folder that needs no Python.")
def pack(game: str, out: str, standalone: bool) -> None:
    """Check a game, and make a zip of it that `d2kit run` plays.

    OUT is the zip, or a folder to put it in.
    """
    from d2kit.tools.pack import pack_standalone, pack_zip

    if standalone:
        require_extra("PyInstaller", "standalone", "--standalone")
        click.echo("Building. This takes a few minutes.", err=True)
    click.echo(f"Wrote {(pack_standalone if standalone else pack_zip)(game, out)}")
