"""`d2kit bench horde`."""

import json
from dataclasses import asdict

import click

from d2kit.cli.options import json_option


@click.command()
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

    report = asdict(run(scenario, monsters, seed, ticks))
    lines = (f"{name.replace('_', ' '):20} {value}" for name, value in report.items())
    click.echo(json.dumps(report) if as_json else "\n".join(lines))
