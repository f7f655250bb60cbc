"""`d2kit sprite bake`."""

import math
from pathlib import Path
from typing import Any

import click

from d2kit.cli.outputs import Output

LOSSLESS = 100


def _finite(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise click.BadParameter("must be a number")
    return value


@click.command(context_settings={"show_default": True})
@click.argument("model", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("sheet", type=Output(makes_folders=True))
@click.option("--directions", type=click.Choice([1, 2, 4, 8, 16, 32]), default=8)
@click.option(
    "--fps", type=click.FloatRange(1, 60), default=12, callback=_finite, help="Pictures a second."
)
@click.option(
    "--height",
    type=click.FloatRange(0.01, 100),
    callback=_finite,
    help="The model's height in tiles. Without it, one unit is one tile.",
)
@click.option("--tile-width", type=click.IntRange(8, 1024), default=128, help="In pixels.")
@click.option("--samples", type=click.IntRange(1, 4096), default=16, help="Rays for each pixel.")
@click.option("--stance", "stances", multiple=True, help="Bake only this action; may be repeated.")
@click.option(
    "--quality", type=click.IntRange(1, LOSSLESS), default=90, help="Of the WebP; 100 is lossless."
)
def bake(model: Path, sheet: Path, quality: int, **settings: Any) -> None:
    """Render MODEL (.blend, .glb or .gltf) to the sprite SHEET (.json), with Blender.

    Each action becomes a stance. The model stands on the origin and faces -Y, Blender's front.
    """
    from d2kit.tools.bake.sprite import Settings, bake_sprite

    lossy_quality = None if quality == LOSSLESS else quality
    stances = bake_sprite(model, sheet, Settings(**settings), lossy_quality)
    click.echo(f"{sheet}: {', '.join(stances)}")
