"""`d2kit reference`."""

from pathlib import Path

import click


@click.command()
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", metavar="GAME", help="Include what this game's Python declares.")
def reference(out: Path, game: str | None) -> None:
    """Write the reference of tables, components and effects, as Markdown in a folder."""
    from d2kit.tools.reference import write_reference

    write_reference(out, game)
    click.echo(f"Wrote the reference. It begins at {out / 'README.md'}")
