"""`d2kit run` and `d2kit demo`."""

import logging
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
SIDES = range(64, 8193)
FILE = click.Path(dir_okay=False, path_type=Path)


def _size(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*", text)
    if not match or not all(int(side) in SIDES for side in match.groups()):
        raise click.BadParameter(
            f"expected a size such as 1280x720, from {SIDES[0]} to {SIDES[-1]}"
        )
    return int(match[1]), int(match[2])


def _png(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and path.suffix.lower() != ".png":
        raise click.BadParameter("the name must end in .png")
    if path is not None and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


OPTIONS = [
    click.option("--map", metavar="MAP", help="Start in this area, or on this map file."),
    click.option(
        "--seed",
        type=click.IntRange(-(2**63) + 1, 2**63 - 1),
        metavar="N",
        help="The seed of new runs.",
    ),
    click.option("--bot", is_flag=True, help="Watch the bot play."),
    click.option(
        "--ticks", type=click.IntRange(0), metavar="N", help="Stop after N, at 60 a second."
    ),
    click.option(
        "--screenshot",
        metavar="OUT.png",
        type=FILE,
        callback=_png,
        help="Save the last frame of play. Needs no display.",
    ),
    click.option(
        "--size", metavar="WxH", callback=_size, help="The size of the window or picture."
    ),
    click.option("--hero", metavar="PREFAB", default="", help="Whom to play."),
    click.option("--difficulty", metavar="NAME", default="", help="A row of the difficulties."),
    click.option("--record", metavar="FILE", type=FILE, help="Write the run for `d2kit replay`."),
    click.option(
        "--reload/--no-reload",
        default=None,
        help="Follow edits to the game's files. On for a folder.",
    ),
    click.option(
        "--mod", "mods", metavar="MOD", multiple=True, help="A folder or zip to lay over it."
    ),
    click.option("--trust", metavar="NAME", multiple=True, help="Run this mod's Python."),
    click.option("--config", metavar="FILE", type=FILE, help="Read this in place of game.sexp."),
    click.option(
        "--log-level",
        default="warning",
        help="How much to tell on standard error.",
        type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    ),
]


def _with_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(OPTIONS):
        command = option(command)
    return command


@click.command()
@click.argument("game")
@_with_options
def run(game: str, **options: Any) -> None:
    """Play a game: a folder, a zip, `demo`, or a lone map to walk the demo's hero round.

    With --map, --ticks, --bot, --screenshot, --hero or --difficulty, play begins at once, and
    saves and settings are left alone.
    """
    if Path(game).suffix.lower() in MAP_SUFFIXES and not Path(game).is_dir():
        if options["map"] is not None:
            raise click.UsageError("GAME is a map already; name a game, or leave out --map")
        if not Path(game).is_file():
            raise click.FileError(game, "there is no such file")
        game, options["map"] = "demo", game
    _play(game, **options)


@click.command()
@_with_options
def demo(**options: Any) -> None:
    """Play the bundled game. It is `d2kit run demo`."""
    _play("demo", **options)


def _play(
    game: str,
    mods: tuple[str, ...],
    trust: tuple[str, ...],
    config: Path | None,
    log_level: str,
    **options: Any,
) -> None:
    from d2kit.rules.game import Game
    from d2kit.view.launch import Launch, launch

    logging.basicConfig(format="%(message)s")
    logging.getLogger("d2kit").setLevel(log_level.upper())
    launch(
        lambda: Game.load(game, mods=mods, trusted_mods=trust, config=config, with_view=True),
        Launch(**options),
    )
