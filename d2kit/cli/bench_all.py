"""`d2kit bench all`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from d2kit.cli.outputs import Plot


@click.command("all")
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
        from d2kit.tools.bench_all.chart import draw_chart

        draw_chart(figures, plot)
