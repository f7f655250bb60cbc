"""The options of `d2kit simulate` that make it a balance lab."""

import json
import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from d2kit.cli.options import together
from d2kit.cli.outputs import Output, Plot, require_extra

if TYPE_CHECKING:
    from d2kit.tools.lab import Study
    from d2kit.tools.lab.figures import FigureSheet

FIGHT_RUNS = 100
MOST_RUNS = 1_000_000
MOST_JOBS = 1024
LEVEL = click.IntRange(1, 10_000)
STUDY_OPTIONS = ("runs", "fight", "level", "hero_level", "veteran", "drops", "item")
LAB_OPTIONS = (*STUDY_OPTIONS, "csv", "plot", "jobs", "dask")

lab_options = together(
    click.option(
        "--runs", type=click.IntRange(1, MOST_RUNS), metavar="N", help="Let the bot play N seeds."
    ),
    click.option("--fight", metavar="PACK", help='Fight a pack: "(skeleton 5) (shaman)".'),
    click.option("--level", type=LEVEL, metavar="N", help="The pack's level."),
    click.option(
        "--hero-level", type=LEVEL, metavar="N", help="The level that the hero begins at."
    ),
    click.option("--veteran", is_flag=True, help="The hero has won the easier difficulties."),
    click.option(
        "--build",
        metavar="NAMES|EFFECTS",
        multiple=True,
        help='Builds to follow and compare, or "all"; or opening effects: "(teach fireball)".',
    ),
    click.option(
        "--drops",
        type=click.IntRange(1, MOST_RUNS),
        metavar="N",
        help="Play nothing, and roll each source of loot N times.",
    ),
    click.option(
        "--item", metavar="NAME", help="Count only this item, unique, kind, tag or rarity."
    ),
    click.option("--csv", metavar="FILE", type=Output(), help="Write the runs' figures."),
    click.option("--plot", metavar="OUT.png", type=Plot(), help="Draw the runs' figures."),
    click.option(
        "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Processes; else one a core."
    ),
    click.option("--dask", metavar="ADDRESS", help="Send the runs to this Dask scheduler."),
)


def read_builds(options: dict[str, Any]) -> tuple[list[str], str]:
    """The names and the effects that all the `--build`s give."""
    if not options["build"]:
        return [], ""
    from d2kit.tools.lab.trial import split_build

    parts = [split_build(text) for text in options["build"]]
    names = [name for names, _ in parts for name in names]
    return names, "\n".join(effects for _, effects in parts if effects)


def is_for_lab(options: dict[str, Any]) -> bool:
    names, effects = read_builds(options)
    is_for_one_run = not effects and len(names) <= 1 and "all" not in names
    return not is_for_one_run or any(options[name] not in (None, False) for name in LAB_OPTIONS)


def run_lab(options: dict[str, Any], as_json: bool) -> None:
    _check(options)

    from rich.console import Console

    from d2kit.tools.lab import output

    sheet = _work_out(options)
    try:
        if as_json:
            click.echo(json.dumps(sheet.as_json()))
        else:
            output.print_tables(sheet, Console())
    finally:  # Even if what read the output has gone.
        if options["csv"]:
            output.write_csv(sheet, options["csv"])
        if options["plot"]:
            from d2kit.tools.lab.plots import write_plot

            write_plot(sheet, options["plot"])


def _work_out(options: dict[str, Any]) -> "FigureSheet":
    from d2kit.tools.lab import drop_rolls, runner, trial
    from d2kit.tools.progress import progress_bar

    (names, effects), first = read_builds(options), options["seed"] or 0
    study, seeds = _study(options, effects), range(first, first + (options["runs"] or FIGHT_RUNS))
    builds = trial.builds_named(study, names)
    studies = [replace(study, build=f"{name} {effects}") for name in builds] or [study]
    for one in studies:
        runner.validate(one)
    work: Any
    if options["drops"]:
        if len(builds) > 1:
            raise click.UsageError("--drops takes one --build at most")
        work = partial(drop_rolls.roll_drops, studies[0], options["drops"], first)
        steps = len(drop_rolls.areas_to_roll(study))
    elif len(builds) > 1:
        work, steps = partial(runner.compare_builds, study, builds, seeds), len(builds) * len(seeds)
    else:
        work, steps = partial(runner.run_study, studies[0], seeds), len(seeds)
    jobs = min(options["jobs"] or os.cpu_count() or 1, steps)
    with runner.executor_for(jobs, options["dask"]) as executor, progress_bar(steps) as tick:
        return work(executor, tick).sheet()


def _study(options: dict[str, Any], effects: str) -> "Study":
    from d2kit.tools.lab import Study

    area = options["map"]
    as_given = ("hero", "difficulty", "careless", "ticks", "hardcore", "veteran", "do")
    return Study(
        options["game"] if options["game"] == "demo" else _absolute(options["game"]),
        tuple(map(_absolute, options["mods"])),
        options["trust"],
        options["config"] and _absolute(options["config"]),
        _absolute(area) if area and Path(area).is_file() else area,
        **{name: options[name] for name in as_given},
        build=effects,
        fight=options["fight"] or "",
        level=options["level"] or 1,
        item=(options["item"] or "").strip().lower(),
        hero_level=options["hero_level"] or 1,
    )


def _check(options: dict[str, Any]) -> None:
    plays = options["runs"] or options["fight"]
    if plays and options["drops"]:
        raise click.UsageError("--drops plays nothing, so cannot go with --runs or --fight")
    if not (plays or options["drops"]):
        raise click.UsageError(
            "these options are for many runs; add --runs N, --fight PACK or --drops N"
        )
    for name in ("load", "save", "record", "hardcore", "after-win"):
        if options[name.replace("-", "_")]:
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
