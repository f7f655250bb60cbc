"""`d2kit map`."""

import click


@click.group("map")
def map_group() -> None:
    """Work with Tiled maps."""
