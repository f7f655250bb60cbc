"""Options that several commands share."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from d2kit.cli.outputs import InputPath, Output

if TYPE_CHECKING:
    from d2kit.engine.game import Game, GameSource

LOG_LEVELS = "d2kit.log_levels"
Command = Callable[..., None]
FILE = click.Path(dir_okay=False, path_type=Path)
SIDES = range(64, 8193)
SEED = click.IntRange(-(2**63) + 1, 2**63 - 1)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def files_named(options: dict[str, Any]) -> list[InputPath]:
    """List the files that a run reads: GAME, its mods, its configuration and its map."""
    from d2kit.engine.game import DEMO, demo_folder

    game = demo_folder() if options["game"] == DEMO else options["game"]
    return [game, *options["mods"], options["config"], options["map"]]


def window_size(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*", text)
    if not match or not all(int(side) in SIDES for side in match.groups()):
        raise click.BadParameter(
            f"expected a size such as 1280x720, from {SIDES[0]} to {SIDES[-1]}"
        )
    return int(match[1]), int(match[2])


def lower_case(context: click.Context, option: click.Parameter, name: str) -> str:
    return name.strip().lower()


def _set_log_levels(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> None:
    from d2kit.data.config import Config, LogLevel
    from d2kit.engine.logs import SUBSYSTEMS, configure_logs

    levels = context.meta[LOG_LEVELS] = []
    for name, _, level in (text.lower().rpartition("=") for text in texts):
        subsystem = click.Choice(list(SUBSYSTEMS)).convert(name or "all", option, context)
        levels.append((subsystem, click.Choice(get_args(LogLevel)).convert(level, option, context)))
    configure_logs(Config(), levels)


def load_game(source: "GameSource") -> "Game":
    """Load a game, and log as its configuration and `--log-level` say."""
    from d2kit.engine.logs import configure_logs

    levels = click.get_current_context().meta.get(LOG_LEVELS, ())
    configure_logs(source.read_config(), levels)
    game = source.load()
    configure_logs(game.config, levels)  # Its scripts have loggers now.
    return game


trust_option = click.option(
    "--trust", metavar="NAME", multiple=True, help="Run the Python of this mod or zip, this once."
)

game_options = together(
    click.option(
        "--mod", "mods", metavar="MOD", multiple=True, help="A folder or zip to lay over it."
    ),
    trust_option,
    click.option("--config", metavar="FILE", type=FILE, help="Read this in place of game.sexp."),
    click.option(
        "--log-level",
        metavar="[SUBSYSTEM=]LEVEL",
        multiple=True,
        callback=_set_log_levels,
        expose_value=False,
        help="How much to log: debug, info, warning or error.",
    ),
)

start_options = together(
    click.option("--load", metavar="SAVE", type=FILE, help="Go on from this save."),
    click.option(
        "--do",
        metavar="EFFECTS",
        multiple=True,
        help='Run effects on the hero first: "(reach-level 9) (skip-quest rats)".',
    ),
)

run_options = together(
    start_options,
    click.option("--map", metavar="MAP", help="Start in this area, or on this map file."),
    click.option("--seed", type=SEED, metavar="N", help="The seed of a new run."),
    click.option("--hero", metavar="PREFAB", default="", callback=lower_case, help="Whom to play."),
    click.option(
        "--difficulty",
        metavar="NAME",
        default="",
        callback=lower_case,
        help="A row of the difficulties.",
    ),
    click.option("--hardcore", is_flag=True, help="The hero's first death is final."),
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


def report(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(summary))
        return
    width = max(map(len, summary))
    for name in dict.fromkeys(["outcome", "ticks", *summary]):
        value = summary[name]
        click.echo(f"{name:<{width}}  {round(value, 2) if isinstance(value, float) else value}")
