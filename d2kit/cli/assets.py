"""`d2kit map` and `d2kit sprite`."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from d2kit.cli.options import FILE
from d2kit.cli.outputs import Output, keep_apart

if TYPE_CHECKING:
    from d2kit.data.sprites import SpriteAsset

FILE_OR_FOLDER = click.Path(path_type=Path)
QUICK_COMPRESSION = 2
LOSSLESS = 100


@click.group("map")
def map_group() -> None:
    """Work with Tiled maps."""


@map_group.command("render")
@click.argument("file", metavar="MAP", type=FILE)
@click.argument("out", metavar="OUT.png", type=Output(".png"))
def render_map_file(file: Path, out: Path) -> None:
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


@click.group("sprite")
def sprite_group() -> None:
    """Work with sprites."""


@sprite_group.command("render")
@click.argument("file", type=FILE_OR_FOLDER)
@click.argument("out", metavar="OUT.png", type=Output(".png"))
@click.option("--frame", type=click.IntRange(min=0), default=0, help="Which frame, from 0.")
def render_sprite_frame(file: Path, out: Path, frame: int) -> None:
    """Save one frame of a sprite as a PNG, at the size of its canvas."""
    from PIL import Image

    from d2kit.errors import ContentError, Place

    sprite = _open_sprite(file)
    keep_apart([out], [name for name in sprite.files if not Path(name).is_dir()])
    if frame >= sprite.frame_count:
        message = f"there is no frame {frame}; they run from 0 to {sprite.frame_count - 1}"
        raise ContentError(Place(sprite.name), message)
    picture = Image.fromarray(sprite.still(frame)[0])
    picture.save(out)
    click.echo(f"Wrote {out}: {picture.width} x {picture.height}")


@sprite_group.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.option("--name", help="Of the prefab and its files. By default, that of SOURCE.")
@click.option("--only", metavar="WORD", default="", help="Take the pictures named with this.")
@click.option("--contact-sheet", metavar="OUT.png", type=Output(".png"), help="Where to draw it.")
def import_sprite(source: Path, name: str | None, only: str, contact_sheet: Path | None) -> None:
    """Propose a prefab for a folder of frames, a sheet, an atlas or any other sprite.

    Its guesses go in NAME.sprite beside SOURCE, which you may edit: it is never overwritten.
    NAME-contact-sheet.png shows each stance, the feet, and the frame on which a blow lands.
    """
    from d2kit.tools import sprite_import
    from d2kit.tools.sprite_import.contact_sheet import describe_stance, draw_contact_sheet

    name, file = sprite_import.prefab_name(source, name or only), source
    if sprite_import.needs_description(source):
        file = sprite_import.description_path(source, name)
        if file.exists():
            click.echo(f"Kept {file}; delete it to guess again")
        else:
            sprite_import.write_description(source, file, only)
            click.echo(f"Wrote {file}")
    sprite = _open_sprite(file)
    contact_sheet = contact_sheet or Path(f"{name}-contact-sheet.png")
    keep_apart([contact_sheet], sprite.files)
    draw_contact_sheet(sprite).save(contact_sheet)
    for stance in sprite.stances.values():
        click.echo(f"  {describe_stance(stance)}")
    click.echo(f"Wrote {contact_sheet}: check the directions, the feet and the blow")
    if not sprite_import.asset_path(file):
        click.echo(f"Move {file.name} and its pictures into your game's assets/sprites/")
    click.echo(f"Add this to a table file:\n\n{sprite_import.propose_prefab(name, file, sprite)}")


def _open_sprite(path: Path) -> "SpriteAsset":
    from d2kit.formats.disk import DiskFile
    from d2kit.formats.sprites.reader import read_document

    if path.suffix.lower() not in (".sprite", ".layers"):
        read_document(DiskFile(path))  # Before Numba loads, so that refusing takes little memory.

    from d2kit.data.layered_sprites import open_sprite

    return open_sprite(DiskFile(path))


def _finite(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise click.BadParameter("must be a number")
    return value


@sprite_group.command(context_settings={"show_default": True})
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
@click.option("--compact", is_flag=True, help="Write a much smaller JSON that only d2kit reads.")
def bake(model: Path, sheet: Path, quality: int, compact: bool, **settings: Any) -> None:
    """Render MODEL (.blend, .glb or .gltf) to the sprite SHEET (.json), with Blender.

    Each action becomes a stance. The model stands on the origin and faces -Y, Blender's front.
    """
    from d2kit.formats.sheet_writer import make_compact
    from d2kit.tools.bake.sprite import BakeSettings, bake_sprite

    lossy_quality = None if quality == LOSSLESS else quality
    stances = bake_sprite(model, sheet, BakeSettings(**settings), lossy_quality)
    if compact:
        make_compact(sheet)
    click.echo(f"{sheet}: {', '.join(stances)}")
