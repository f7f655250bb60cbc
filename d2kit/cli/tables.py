"""`d2kit table`."""

import json
from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print {table: [{column: value}]}.")
def table(file: Path, as_json: bool) -> None:
    """Show the tables in one file."""
    from d2kit.data.table_file import read_table_file
    from d2kit.formats.disk import DiskFile

    tables = read_table_file(DiskFile(file))
    if as_json:
        click.echo(json.dumps(tables))
        return

    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    for name, rows in tables.items():
        columns = list(dict.fromkeys(column for row in rows for column in row))
        shown = Table(title=Text(name))
        for column in columns:
            shown.add_column(Text(column))
        for row in rows:
            shown.add_row(*(Text(_written(row.get(column))) for column in columns))
        Console().print(shown)


def _written(value: object) -> str:
    if isinstance(value, tuple | list):
        return f"({' '.join(map(_written, value))})"
    return "" if value is None else str(value)
