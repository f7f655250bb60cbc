"""`d2kit sprite`."""

import click


@click.group("sprite")
def sprite_group() -> None:
    """Work with sprites."""
