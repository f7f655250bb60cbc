"""`d2kit bench paths`."""

import click


@click.command()
def paths() -> None:
    """Time pathfinders."""
