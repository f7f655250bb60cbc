"""The `d2kit` command. Each command imports what it needs when it runs, so `--help` is quick."""

import gc
import io
import sys

import click

from d2kit.cli.bench_all import everything
from d2kit.cli.bench_frames import frames
from d2kit.cli.bench_horde import horde
from d2kit.cli.bench_paths import paths
from d2kit.cli.check import check
from d2kit.cli.dungeons import dungeon_group
from d2kit.cli.maps import map_group
from d2kit.cli.play import demo, run
from d2kit.cli.projects import new, pack, tiled
from d2kit.cli.reference import reference
from d2kit.cli.simulate import replay, simulate
from d2kit.cli.sprites import sprite_group
from d2kit.cli.tables import table
from d2kit.cli.texts import texts
from d2kit.errors import D2KitError

OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Numba and the tables make many objects that last, and searching them for garbage is wasted."""


@click.group(
    commands=[
        demo,
        run,
        texts,
        check,
        simulate,
        replay,
        new,
        tiled,
        pack,
        reference,
        dungeon_group,
        map_group,
        sprite_group,
        table,
    ]
)
@click.version_option(package_name="d2kit")
def d2kit() -> None:
    """Play, build and profile Diablo-like isometric action RPGs."""


@d2kit.group(commands=[paths, horde, frames, everything])
def bench() -> None:
    """Time the kit beside its peers."""


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, a pipe's encoding lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        d2kit()
    except D2KitError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    finally:
        gc.freeze()  # Or Python would search them all again on its way out.
