"""Commands for writing tables: fmt and lsp."""

import sys
from pathlib import Path

import click


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--check", is_flag=True, help="Write nothing, and exit with 1 if a file would change."
)
def fmt(paths: tuple[Path, ...], check: bool) -> None:
    """Lay out table files, keeping their comments.

    A PATH is a file or a folder. With none, it is the current folder.
    """
    from d2kit.data.tables import Mistakes
    from d2kit.tools.fmt import format_files

    mistakes, count = Mistakes(), 0
    for file in format_files(paths or [Path()], mistakes, write=not check):
        click.echo(f"Would lay out {file}" if check else f"Laid out {file}")
        count += 1
    for mistake in mistakes:
        click.echo(str(mistake), err=True)
    if not count and not mistakes:
        click.echo("Nothing to change.")
    if mistakes or (check and count):
        sys.exit(1)


@click.command()
@click.option("--game", metavar="GAME", help="The game that the opened folder is a mod of.")
@click.option(
    "--mod", "mods", metavar="MOD", type=Path, multiple=True, help="A mod that it requires."
)
@click.option("--trust", is_flag=True, help="Run the Python of any game that is opened, unasked.")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors add it.
def lsp(game: str | None, mods: tuple[Path, ...], trust: bool) -> None:
    """Serve an editor as a language server, on standard input and output."""
    from d2kit.tools.lsp import serve

    serve(game, mods, trust)
