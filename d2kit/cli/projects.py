"""Commands on a game's files: new, check, table, texts, tiled, reference and pack."""

import json
import math
import shutil
import sys
from pathlib import Path

import click

from d2kit.cli.options import FILE, game_options, trust_option
from d2kit.cli.outputs import Output, require_extra


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Start a game in a new or empty folder."""
    from d2kit.tools.new import create_game

    create_game(folder)
    click.echo(f"Your game is in {folder}. From that folder, this plays it: d2kit run .")


@click.command()
@click.argument("game")
@click.option("--portable", is_flag=True, help="F5 runs the `d2kit` on the path, not this one.")
def tiled(game: str, portable: bool) -> None:
    """Write or refresh a game's Tiled project: classes, enums, templates, and F5 to play."""
    from d2kit.engine.game import Game
    from d2kit.tools.tiled_project import write_tiled_project

    click.echo(f"Open {write_tiled_project(Game.load(game), portable)} in Tiled.")


@click.command()
@click.argument("game")
@click.argument("out", type=click.Path())
@click.option("--standalone", is_flag=True, help="Make OUT a folder that needs no Python.")
@click.option("--appimage", is_flag=True, help="Put a one-file Linux program in the folder OUT.")
@click.option("--sign", metavar="KEY", type=FILE, help="Sign it with this key from `d2kit keygen`.")
@click.option("--game", "base", metavar="GAME", help="Pack a mod, and check it in this game.")
@click.option("--mod", "mods", metavar="MOD", multiple=True, help="A mod that this mod requires.")
@trust_option
def pack(
    game: str,
    out: str,
    standalone: bool,
    appimage: bool,
    sign: Path | None,
    base: str | None,
    mods: tuple[str, ...],
    trust: tuple[str, ...],
) -> None:
    """Check a game or a mod, and make a zip of it that `d2kit run` plays.

    OUT is the zip, or a folder to put it in.
    """
    from d2kit.data.signatures import read_key
    from d2kit.engine.game import GameSource
    from d2kit.tools.pack import pack_mod, pack_standalone, pack_zip

    if base and (standalone or appimage):
        raise click.UsageError("a mod can be packed only as a zip")
    if mods and not base:
        raise click.UsageError("--mod is for packing a mod; list a game's own under :mods")
    key, source = read_key(sign) if sign else None, GameSource.of(base or game, mods, trust)
    if base:
        click.echo(f"Wrote {pack_mod(Path(game), source, out, key)}")
    elif standalone or appimage:
        require_extra("PyInstaller", "standalone", "--appimage" if appimage else "--standalone")
        click.echo("Building. This takes a few minutes.", err=True)
        click.echo(f"Wrote {pack_standalone(source, out, key, appimage=appimage)}")
    else:
        click.echo(f"Wrote {pack_zip(source, out, key)}")


@click.command()
@click.argument("game")
@game_options
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects, for editors.")
def check(
    game: str, mods: tuple[str, ...], trust: tuple[str, ...], config: Path | None, as_json: bool
) -> None:
    """Find a game's mistakes, with no window."""
    from d2kit.engine.game import GameSource
    from d2kit.tools.check import find_mistakes

    mistakes = find_mistakes(GameSource.of(game, mods, trust, config))
    if as_json:
        click.echo(json.dumps([one.place._asdict() | {"message": one.message} for one in mistakes]))
    elif not mistakes:
        click.echo("No mistakes found.")
    for mistake in mistakes:
        click.echo(str(mistake), err=True)
    if mistakes:
        click.echo(f"{len(mistakes)} mistake{'s' * (len(mistakes) > 1)} found.", err=True)
        sys.exit(1)


@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print {table: [{column: value}]}.")
def table(file: Path, as_json: bool) -> None:
    """Show the tables in one file."""
    from d2kit.data.table_file import read_table_file
    from d2kit.formats.disk import DiskFile

    tables = read_table_file(DiskFile(file))
    if as_json:
        click.echo(json.dumps(tables))
        return

    from d2kit.tools.table_text import cell_text, table_lines

    max_width = shutil.get_terminal_size((0, 0)).columns or math.inf  # A pipe has no edge.
    for name, rows in tables.items():
        count = f"{len(rows):,} row{'' if len(rows) == 1 else 's'}"
        click.secho(f"{cell_text(name)}: {count}", bold=True)
        click.echo("\n".join(table_lines(rows, max_width)) + "\n")
    if not tables:
        click.echo(f"{file} holds no table.")


@click.command()
@click.argument("game")
@click.argument("out", metavar="OUT.po", type=Output(".po", ".pot", makes_folders=True))
@game_options
@click.option("--no-location", is_flag=True, help="Leave out where each text is found.")
def texts(
    game: str,
    out: Path,
    mods: tuple[str, ...],
    trust: tuple[str, ...],
    config: Path | None,
    no_location: bool,
) -> None:
    """List all that players read, to translate as GAME/assets/locale/LANGUAGE.po.

    A catalogue that exists keeps its translations, and gains what is new.
    """
    from d2kit.engine.game import Game
    from d2kit.tools.texts import write_catalogue

    loaded = Game.load(game, mods=mods, trusted_mods=trust, config=config, with_view=True)
    count, translated = write_catalogue(loaded, out, with_locations=not no_location)
    click.echo(f"{out}: {count} texts, {translated} translated")


@click.command()
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", metavar="GAME", help="Describe this game's plugins, its own too.")
def reference(out: Path, game: str | None) -> None:
    """Write the reference of plugins, tables, components and effects, as Markdown in a folder."""
    from d2kit.tools.reference import write_reference

    write_reference(out, game)
    click.echo(f"Wrote the reference. It begins at {out / 'README.md'}")
