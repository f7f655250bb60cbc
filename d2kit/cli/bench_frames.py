"""`d2kit bench frames`."""

import click


@click.command()
def frames() -> None:
    """Time the renderer."""
