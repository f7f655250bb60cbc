"""`d2kit run`, `d2kit demo`, and `d2kit` with no command."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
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
    click.option("--no-mods", is_flag=True, help="Start without the mods of the Mods screen."),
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


def offer_games() -> bool:
    """Play one of the installed games, if there are any and a window can be opened."""
    from d2kit.engine.locations import games_folder
    from d2kit.formats.disk import is_junk, names_in

    if all(map(is_junk, names_in(games_folder()))):
        return False
    with _seldom_collecting():
        from d2kit.view.launch import choose_and_launch
        from d2kit.view.render.context import NoDisplayError

        try:
            choose_and_launch(load_game)
        except NoDisplayError:
            click.echo(f"There is no display on which to offer the games in {games_folder()}\n")
            return False
    return True


def _play(
    game: str, mods: tuple[str, ...], trust: tuple[str, ...], config: Path | None, **options: Any
) -> None:
    with _seldom_collecting():
        from d2kit.engine.game import GameSource
        from d2kit.view.launch import LaunchOptions, launch

        source = GameSource.of(game, mods, trust, config, with_view=True)
        launch(source, load_game, LaunchOptions(**options))


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    thresholds = gc.get_threshold()
    gc.set_threshold(OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
