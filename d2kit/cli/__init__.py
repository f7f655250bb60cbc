"""The `d2kit` command. Each command imports what it needs when it runs, so `--help` is quick."""

import gc
import io
import sys

import click

from d2kit.cli.assets import map_group, sprite_group
from d2kit.cli.bench import bench
from d2kit.cli.coop import join, serve
from d2kit.cli.dungeons import dungeon_group
from d2kit.cli.editing import fmt, lsp
from d2kit.cli.imports import import_group
from d2kit.cli.packs import announce, install, keygen, trust, verify
from d2kit.cli.play import demo, offer_games, run
from d2kit.cli.projects import check, new, pack, reference, table, texts, tiled
from d2kit.cli.simulate import replay, simulate
from d2kit.errors import D2KitError

OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Numba and the tables make many objects that last, and searching them for garbage is wasted."""
PLAY_COMMANDS = (demo, run, serve, join, simulate, replay)
GAME_COMMANDS = (
    *PLAY_COMMANDS,
    new,
    import_group,
    check,
    fmt,
    lsp,
    table,
    texts,
    tiled,
    reference,
    pack,
)

PACK_COMMANDS = (keygen, verify, announce, install, trust)


@click.group(
    commands=[*GAME_COMMANDS, *PACK_COMMANDS, dungeon_group, map_group, sprite_group, bench],
    invoke_without_command=True,
)
@click.version_option(package_name="d2kit")
@click.pass_context
def d2kit(context: click.Context) -> None:
    """Play, build and profile isometric action RPGs, and other 2D games.

    With no command, it offers a choice of the games that `d2kit install` has been given.
    """
    if context.invoked_subcommand is None and not offer_games():
        click.echo(context.get_help())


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
