"""`d2kit bench frames`."""

import json
from dataclasses import asdict

import click


@click.command()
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

    report = asdict(run(count, horde))
    lines = (f"{name.replace('_', ' '):24} {value}" for name, value in report.items())
    click.echo(json.dumps(report) if as_json else "\n".join(lines))
