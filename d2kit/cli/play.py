"""`d2kit run` and `d2kit demo`."""

import gc
from pathlib import Path
from typing import Any

import click

from d2kit.cli.options import (
    files_named,
    game_options,
    load_game,
    lower_case,
    run_options,
    together,
    window_size,
)
from d2kit.cli.outputs import Output, keep_apart

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".ldtk")  # The reader says how to export the last.
OBJECTS_A_COLLECTION = 600_000
"""While launching. Nearly all that it makes is kept, so looking for garbage only slows it."""


play_options = together(
    run_options,
    click.option(
        "--build",
        metavar="NAME",
        default="",
        callback=lower_case,
        help="Watch the bot play this build.",
    ),
    click.option(
        "--screenshot",
        metavar="OUT.png",
        type=Output(".png"),
        help="Save the last frame of play. Needs no display.",
    ),
    click.option(
        "--size", metavar="WxH", callback=window_size, help="The size of the window or picture."
    ),
    click.option(
        "--reload/--no-reload",
        default=None,
        help="Follow edits to the game's files. On for a folder.",
    ),
    click.option(
        "--time-scale",
        metavar="FACTOR",
        type=click.FloatRange(0, 1000, min_open=True),
        help="Slow motion or fast forward, such as 0.5 or 4. It changes no outcome.",
    ),
    game_options,
)


@click.command()
@click.argument("game")
@play_options
def run(game: str, **options: Any) -> None:
    """Play a game: a folder, a zip, `demo`, or a lone map to walk the demo's hero round.

    With --map, --load, --do, --ticks, --bot, --screenshot, --hero or --difficulty, play begins at
    once, and saves and settings are left alone.
    """
    if Path(game).suffix.lower() in MAP_SUFFIXES and not Path(game).is_dir():
        if options["map"] is not None:
            raise click.UsageError("GAME is a map already; name a game, or leave out --map")
        if not Path(game).is_file():
            raise click.FileError(game, "there is no such file")
        game, options["map"] = "demo", game
    inputs = [*files_named(options | {"game": game}), options["load"]]
    keep_apart([options["record"], options["screenshot"]], inputs)
    _play(game, **options)


@click.command()
@play_options
@click.pass_context
def demo(context: click.Context, /, **options: Any) -> None:
    """Play the bundled game. It is `d2kit run demo`."""
    context.invoke(run, game="demo", **options)


def _play(
    game: str, mods: tuple[str, ...], trust: tuple[str, ...], config: Path | None, **options: Any
) -> None:
    thresholds = gc.get_threshold()
    gc.set_threshold(OBJECTS_A_COLLECTION)
    try:
        from d2kit.engine.game import GameSource
        from d2kit.view.launch import LaunchOptions, launch

        source = GameSource.of(game, mods, trust, config, with_view=True)
        launch(lambda: load_game(source), LaunchOptions(**options))
    finally:
        gc.set_threshold(*thresholds)
