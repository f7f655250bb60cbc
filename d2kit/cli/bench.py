"""`d2kit bench` and its subcommands."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from d2kit.cli.options import json_option
from d2kit.cli.outputs import Plot, keep_apart


@click.group()
def bench() -> None:
    """Time the kit beside its peers."""


@bench.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--finder", "finders", multiple=True, help="Only this finder or peer. May repeat.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=0.3,
    show_default=True,
    help="Time for each finder's queries on each map.",
)
@click.option(
    "--side",
    type=click.IntRange(32, 4096),
    default=256,
    show_default=True,
    help="Size of the generated maps.",
)
@json_option
@click.option("--plot", metavar="OUT.png", type=Plot(), help="Draw time against length.")
@click.option(
    "--draw",
    metavar="OUT.png",
    type=Plot(),
    help="Draw one search on the first map, with its expanded nodes and jump points.",
)
@click.option(
    "--query",
    type=(int, int, int, int),
    metavar="X Y X Y",
    help="The start and goal for --draw.  [default: the longest query]",
)
def paths(
    files: tuple[Path, ...],
    finders: tuple[str, ...],
    seconds: float,
    side: int,
    as_json: bool,
    plot: Path | None,
    draw: Path | None,
    query: tuple[int, int, int, int] | None,
) -> None:
    """Time pathfinders on Moving AI scenarios or maps, on Tiled maps, or on a generated set."""
    from d2kit.nav import FINDERS
    from d2kit.tools.bench_paths import run
    from d2kit.tools.bench_paths.adapters import checked_name
    from d2kit.tools.bench_paths.cases import load_cases

    if query and not draw:
        raise click.UsageError("--query chooses the search for --draw, which is missing")
    keep_apart([plot, draw], files)
    names = [checked_name(finder) for finder in finders]
    cases = load_cases(files, side)
    if draw:
        from d2kit.tools.bench_paths.plots import draw_search

        traceable = next((name for name in names if name in FINDERS), FINDERS[0])
        draw_search(cases[0], traceable, (query[:2], query[2:]) if query else None, draw)
    report = run(cases, names, seconds)
    try:
        if as_json:
            click.echo(json.dumps(report.as_json(), indent=2))
        else:
            report.show()
    finally:  # Even if what read the output has gone.
        if plot:
            from d2kit.tools.bench_paths.plots import plot_times

            plot_times(report, plot)


@bench.command()
@click.option("--monsters", default=1000, show_default=True, type=click.IntRange(1, 100_000))
@click.option(
    "--scenario",
    default="moving",
    show_default=True,
    type=click.Choice(["moving", "chase", "armies", "projectiles"]),
    help="Chasing a running hero or a standing one, two armies, or so many projectiles.",
)
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0))
@click.option("--ticks", default=1200, show_default=True, type=click.IntRange(1, 1_000_000))
@json_option
def horde(monsters: int, scenario: str, seed: int, ticks: int, as_json: bool) -> None:
    """Time the whole tick with a crowd of monsters."""
    from d2kit.tools.bench_horde import run

    _echo_fields(asdict(run(scenario, monsters, seed, ticks)), as_json)


@bench.command()
@click.option(
    "--frames",
    "count",
    default=150,
    show_default=True,
    type=click.IntRange(1, 100_000),
    help="How many frames of the fight to time.",
)
@click.option(
    "--horde",
    metavar="N",
    default=0,
    type=click.IntRange(0, 20_000),
    help="Fight N monsters, all in view at 1920x1080. It is meant for a graphics card.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def frames(count: int, horde: int, as_json: bool) -> None:
    """Time a lit fight at 1280x720, and preparing 5,000 sprites. Needs no display."""
    from d2kit.tools.bench_frames import run

    _echo_fields(asdict(run(count, horde)), as_json)


@bench.command()
@click.option("--monsters", default=1000, show_default=True, type=click.IntRange(1, 10_000))
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0))
@json_option
def coop(monsters: int, seed: int, as_json: bool) -> None:
    """Measure a host and eight guests over loopback: traffic, joining, digests and the tick."""
    from d2kit.tools.bench_coop import run

    _echo_fields(asdict(run(monsters, seed)), as_json)


@bench.command("all")
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list.")
@click.option("--plot", metavar="OUT.png", type=Plot(), help="Draw each figure against its target.")
def everything(seed: int, as_json: bool, plot: Path | None) -> None:
    """Time every feature, beside its target. It takes a few minutes."""
    from d2kit.tools.bench_all import measure

    figures = []
    for figure in measure(seed):
        figures.append(figure)
        amount = f"{figure.value:10.{0 if figure.value >= 100 else 2}f} {figure.unit:16}"
        line = f"{figure.what:50}{amount}{figure.target:10}{'' if figure.is_met else 'missed'}"
        click.echo(line.rstrip(), err=as_json)
    if as_json:
        click.echo(json.dumps([asdict(one) | {"met": one.is_met} for one in figures]))
    if plot:
        from d2kit.tools.bench_all.figures import draw_chart

        draw_chart(figures, plot)


def _echo_fields(report: dict[str, Any], as_json: bool) -> None:
    width = max(map(len, report)) + 1
    lines = (f"{name.replace('_', ' '):{width}} {value}" for name, value in report.items())
    click.echo(json.dumps(report) if as_json else "\n".join(lines))
