"""`d2kit bench paths`."""

import json
from pathlib import Path

import click

from d2kit.cli.options import json_option
from d2kit.cli.outputs import Plot, keep_apart


@click.command()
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
    from d2kit.tools.bench_paths import load_cases, run
    from d2kit.tools.bench_paths.contestants import checked_name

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
