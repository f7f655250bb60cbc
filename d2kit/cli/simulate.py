"""`d2kit simulate` and `d2kit replay`."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

from d2kit.cli.lab import is_for_lab, lab_options, read_builds, run_lab
from d2kit.cli.options import (
    FILE,
    files_named,
    game_options,
    json_option,
    load_game,
    report,
    run_options,
    trust_option,
)
from d2kit.cli.outputs import Output, keep_apart


@click.command()
@click.argument("game")
@run_options
@click.option("--careless", is_flag=True, help="The bot never drinks, dodges or changes gear.")
@click.option(
    "--after-win",
    type=click.Choice(["stop", "stay", "go-on"]),
    help="The bot then stops, wanders on, or begins each harder difficulty.",
)
@click.option(
    "--save", metavar="FILE", type=Output(makes_folders=True), help="Write a save at the end."
)
@lab_options
@game_options
@json_option
def simulate(as_json: bool, **options: Any) -> None:
    """Play a game with no window, as fast as it will go.

    It stops when the game ends, or after --ticks more. Without --ticks, that is three hours of
    play for the bot, five minutes for a --fight, and one minute with no bot.

    With --runs or --fight, the bot plays many seeds, from --seed upwards, on every core.
    With --drops, nothing is played, and the loot of each area is rolled.
    """
    keep_apart([options[name] for name in ("save", "record", "csv", "plot")], files_named(options))
    keep_apart([options["record"]], [options["load"]])  # A save may replace the one it came from.
    if is_for_lab(options):
        run_lab(options, as_json)
    else:
        report(_play_once(options | {"build": "".join(read_builds(options)[0])}), as_json)


def _play_once(options: dict[str, Any]) -> dict[str, Any]:
    from d2kit.engine.game import GameSource
    from d2kit.engine.recording import Recorder
    from d2kit.engine.run_options import RunOptions, play_out
    from d2kit.engine.saves.files import write_save

    run = RunOptions(**{field.name: options[field.name] for field in fields(RunOptions)})
    source = GameSource.of(options["game"], options["mods"], options["trust"], options["config"])
    loaded, save, record = load_game(source), options["save"], options["record"]
    session = run.begin(loaded)
    recorder = Recorder(loaded, session) if record else None
    try:
        play_out(session, run.last_tick(session))
    except Exception:
        if recorder:
            recorder.write(record, crashed=True)
        raise
    if save:
        write_save(save, session)
    if recorder:
        recorder.write(record)
    return session.summary()


@click.command()
@click.argument("file", type=FILE)
@click.option("--headless", is_flag=True, help="No window: print what `simulate` would.")
@click.option("--game", metavar="GAME", help="Its game, if that has moved or has Python.")
@trust_option
@json_option
def replay(
    file: Path, headless: bool, game: str | None, trust: tuple[str, ...], as_json: bool
) -> None:
    """Show a recording. Space pauses, `.` steps, and `-` and `=` change the speed.

    It is refused if the game or d2kit has changed since.
    """
    from d2kit.engine.recording import Recording
    from d2kit.engine.run_options import play_out

    recording = Recording(file)
    source = recording.source(game, trust)
    if not (headless or as_json):
        from d2kit.view.launch import watch

        loaded = load_game(replace(source, with_view=True))
        watch(loaded, recording.play(loaded))
        return
    session = recording.play(load_game(source))
    play_out(session, recording.header.ticks)
    report(session.summary(), as_json)
    if not session.is_faithful:
        raise recording.mistake("the replay did not end as the recorded run did")
