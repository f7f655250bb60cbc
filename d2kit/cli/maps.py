"""`d2kit map`."""

from pathlib import Path

import click

QUICK_COMPRESSION = 2


@click.group("map")
def map_group() -> None:
    """Work with Tiled maps."""


@map_group.command()
@click.argument("file", metavar="MAP", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("out", metavar="OUT.png", type=click.Path(dir_okay=False, path_type=Path))
def render(file: Path, out: Path) -> None:
    """Draw a whole map as Tiled does: unlit, 1:1, on transparency. Needs no display."""
    from d2kit.formats.tiled import read_map
    from d2kit.view.render.context import open_window

    if out.suffix.lower() != ".png":
        raise click.BadParameter("the name must end in .png", param_hint="OUT.png")
    tile_map = read_map(file)
    window = open_window((64, 64), headless=True)

    from d2kit.view.render.map_picture import render_map

    render_map(window.ctx, tile_map).save(out, compress_level=QUICK_COMPRESSION)
