"""`d2kit sprite`."""

from pathlib import Path

import click

from d2kit.cli.bake import bake
from d2kit.cli.options import FILE
from d2kit.cli.outputs import Output, keep_apart


@click.group("sprite", commands=[bake])
def sprite_group() -> None:
    """Work with sprites."""


@sprite_group.command()
@click.argument("file", type=FILE)
@click.argument("out", metavar="OUT.png", type=Output(".png"))
@click.option("--frame", type=click.IntRange(min=0), default=0, help="Which frame, from 0.")
def render(file: Path, out: Path, frame: int) -> None:
    """Save one frame of an Aseprite file or JSON sheet as a PNG, at the size of its canvas."""
    from PIL import Image

    from d2kit.data.user_data import hide_marked_layers
    from d2kit.errors import ContentError, Place
    from d2kit.formats.aseprite import read_document
    from d2kit.formats.disk import DiskFile

    document = read_document(DiskFile(file))
    keep_apart([out], [file, document.picture])
    if frame >= len(document.frames):
        message = f"there is no frame {frame}; they run from 0 to {len(document.frames) - 1}"
        raise ContentError(Place(document.name), message)
    hide_marked_layers(document)

    # Only now Numba, so that a bad file is refused at once and in little memory.
    from d2kit.formats.aseprite.pictures import render_frame

    Image.fromarray(render_frame(document, document.frames[frame])).save(out)
    click.echo(f"Wrote {out}: {document.size[0]} x {document.size[1]}")
