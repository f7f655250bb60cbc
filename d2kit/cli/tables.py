"""`d2kit table`."""

import json
import math
import shutil
from pathlib import Path

import click

from d2kit.cli.options import FILE


@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print {table: [{column: value}]}.")
def table(file: Path, as_json: bool) -> None:
    """Show the tables in one file."""
    from d2kit.data.table_file import read_table_file
    from d2kit.formats.disk import DiskFile

    tables = read_table_file(DiskFile(file))
    if as_json:
        click.echo(json.dumps(tables))
        return

    from d2kit.tools.table_text import lines_of, written

    room = shutil.get_terminal_size((0, 0)).columns or math.inf  # A pipe has no edge.
    for name, rows in tables.items():
        click.secho(f"{written(name)}: {len(rows):,} row{'' if len(rows) == 1 else 's'}", bold=True)
        click.echo("\n".join(lines_of(rows, room)) + "\n")
    if not tables:
        click.echo(f"{file} holds no table.")
