"""The options of `d2kit simulate` that make it a balance lab."""

import json
import os
from pathlib import Path
from typing import Any

import click

from d2kit.cli.options import together
from d2kit.cli.outputs import Output, Plot, require_extra

FIGHT_RUNS = 100
MOST_RUNS = 1_000_000
MOST_JOBS = 1024
LAB_OPTIONS = ("runs", "fight", "level", "build", "csv", "plot", "jobs", "dask")

lab_options = together(
    click.option(
        "--runs", type=click.IntRange(1, MOST_RUNS), metavar="N", help="Let the bot play N seeds."
    ),
    click.option("--fight", metavar="PACK", help='Fight a pack: "(skeleton 5) (shaman)".'),
    click.option("--level", type=click.IntRange(1, 10_000), metavar="N", help="The pack's level."),
    click.option("--build", metavar="EFFECTS", help='Begin with these: "(teach fireball)".'),
    click.option("--csv", metavar="FILE", type=Output(), help="Write the runs' figures."),
    click.option("--plot", metavar="OUT.png", type=Plot(), help="Draw the runs' figures."),
    click.option(
        "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Processes; else one a core."
    ),
    click.option("--dask", metavar="ADDRESS", help="Send the runs to this Dask scheduler."),
)


def run_lab(options: dict[str, Any], as_json: bool) -> None:
    _check(options)

    from rich.console import Console

    from d2kit.tools.lab import Study, output, runner
    from d2kit.tools.progress import progress_bar

    area, first = options["map"], options["seed"] or 0
    study = Study(
        options["game"] if options["game"] == "demo" else _absolute(options["game"]),
        tuple(map(_absolute, options["mods"])),
        options["trust"],
        options["config"] and _absolute(options["config"]),
        _absolute(area) if area and Path(area).is_file() else area,
        **{name: options[name] for name in ("hero", "difficulty", "careless", "ticks")},
        build=options["build"] or "",
        fight=options["fight"] or "",
        level=options["level"] or 1,
    )
    seeds = range(first, first + (options["runs"] or FIGHT_RUNS))
    runner.validate(study)
    jobs = min(options["jobs"] or os.cpu_count() or 1, len(seeds))
    with runner.executor_for(jobs, options["dask"]) as executor, progress_bar(len(seeds)) as tick:
        report = runner.run_study(study, seeds, executor, tick)
    try:
        if as_json:
            click.echo(json.dumps(report.as_json()))
        else:
            Console().print(output.as_table(report))
    finally:  # Even if what read the output has gone.
        if options["csv"]:
            output.write_csv(report, options["csv"])
        if options["plot"]:
            output.write_plot(report, options["plot"])


def _check(options: dict[str, Any]) -> None:
    if options["runs"] is None and not options["fight"]:
        raise click.UsageError("these options are for many runs; add --runs N or --fight PACK")
    for name in ("load", "save", "record"):
        if options[name] is not None:
            raise click.UsageError(f"--{name} is for one run, and cannot go with many")
    if options["fight"] and options["map"] is not None:
        raise click.UsageError("--map cannot go with --fight, which is on an open field")
    if options["level"] is not None and not options["fight"]:
        raise click.UsageError("--level is the level of a pack; add --fight PACK")
    if options["dask"] is not None:
        require_extra("distributed", "dask", "--dask")


def _absolute(path: str | os.PathLike[str]) -> str:
    """Resolve a path, since a worker may have another working folder."""
    return str(Path(path).resolve())
