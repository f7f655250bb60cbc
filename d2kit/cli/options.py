"""Options that several commands share."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from d2kit.cli.outputs import Named, Output

Command = Callable[..., None]
FILE = click.Path(dir_okay=False, path_type=Path)
SEED = click.IntRange(-(2**63) + 1, 2**63 - 1)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def files_named(options: dict[str, Any]) -> list[Named]:
    """What a run reads, by GAME, `game_options` and `run_options`."""
    from d2kit.rules.game import DEMO, demo_folder

    game = demo_folder() if options["game"] == DEMO else options["game"]
    return [game, *options["mods"], options["config"], options["map"]]


def _lower(context: click.Context, option: click.Parameter, name: str) -> str:
    return name.strip().lower()


def _set_log_level(context: click.Context, option: click.Parameter, level: str) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("d2kit").setLevel(level.upper())


game_options = together(
    click.option(
        "--mod", "mods", metavar="MOD", multiple=True, help="A folder or zip to lay over it."
    ),
    click.option("--trust", metavar="NAME", multiple=True, help="Run this mod's Python."),
    click.option("--config", metavar="FILE", type=FILE, help="Read this in place of game.sexp."),
    click.option(
        "--log-level",
        default="warning",
        type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
        callback=_set_log_level,
        expose_value=False,
        help="How much to tell on standard error.",
    ),
)

run_options = together(
    click.option("--map", metavar="MAP", help="Start in this area, or on this map file."),
    click.option("--seed", type=SEED, metavar="N", help="The seed of a new run."),
    click.option("--hero", metavar="PREFAB", default="", callback=_lower, help="Whom to play."),
    click.option(
        "--difficulty",
        metavar="NAME",
        default="",
        callback=_lower,
        help="A row of the difficulties.",
    ),
    click.option("--bot", is_flag=True, help="Let the bot play."),
    click.option(
        "--ticks", type=click.IntRange(0), metavar="N", help="Stop after N, at 60 a second."
    ),
    click.option(
        "--record",
        metavar="FILE",
        type=Output(makes_folders=True),
        help="Write the run for `d2kit replay`.",
    ),
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
