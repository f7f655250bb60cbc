"""`d2kit map`."""

from pathlib import Path

import click

from d2kit.cli.options import FILE
from d2kit.cli.outputs import Output, keep_apart

QUICK_COMPRESSION = 2


@click.group("map")
def map_group() -> None:
    """Work with Tiled maps."""


@map_group.command()
@click.argument("file", metavar="MAP", type=FILE)
@click.argument("out", metavar="OUT.png", type=Output(".png"))
def render(file: Path, out: Path) -> None:
    """Draw a whole map as Tiled does: unlit, 1:1, on transparency. Needs no display."""
    from d2kit.formats.tiled import read_map
    from d2kit.view.render.context import open_window

    tile_map = read_map(file)
    keep_apart([out], tile_map.files)
    window = open_window((64, 64), headless=True)

    from d2kit.view.render.map_picture import render_map

    picture = render_map(window.ctx, tile_map)
    picture.save(out, compress_level=QUICK_COMPRESSION)
    click.echo(f"Wrote {out}: {picture.width} x {picture.height}")
