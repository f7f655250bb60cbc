"""Writing a lab report as a table, a CSV file or a plot."""

import csv
import math
from itertools import groupby
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from d2kit.tools.lab.report import RUN, Figure, Report

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
PANELS_ACROSS = 3
MOST_BARS = 12
LONGEST_LABEL = 28


def as_table(report: Report) -> Table:
    caption = "Ranges: 95% intervals of shares, and quartiles round medians."
    table = Table("", box=box.SIMPLE_HEAD, title=f"{len(report.trials)} runs", caption=caption)
    for heading in ("value", "range", "total"):
        table.add_column(heading, justify="right")
    for measure, figures in _by_measure(report).items():
        table.add_row(Text(measure, "bold"))
        shown = "{:.1%}".format if _is_share(measure) else _amount
        for _, name, value, low, high, total in figures:
            spread = "" if low is None or high is None else f"{shown(low)} to {shown(high)}"
            table.add_row(Text(f"  {name}"), shown(value), spread, f"{total:,.0f}")
    return table


def write_csv(report: Report, path: Path) -> None:
    # Excel needs the byte order mark to read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(Figure._fields)
        writer.writerows(
            figure._replace(name=_escape_formula(figure.name)) for figure in report.figures()
        )


def write_plot(report: Report, path: Path) -> None:
    from matplotlib.figure import Figure as PlotFigure

    panels = {measure: rows for measure, rows in _by_measure(report).items() if measure != RUN}
    across, down = min(len(panels), PANELS_ACROSS), math.ceil(len(panels) / PANELS_ACROSS)
    plot = PlotFigure((4.6 * across, 3.3 * down), dpi=120, layout="constrained")
    plot.suptitle(f"{len(report.trials)} runs")
    for number, (measure, figures) in enumerate(panels.items()):
        axes = plot.add_subplot(down, across, number + 1, title=measure)
        _draw_bars(axes, sorted(figures, key=lambda one: -one.total)[:MOST_BARS], f"C{number}")
        if _is_share(measure):
            axes.set_xlim(0, 1)
            axes.xaxis.set_major_formatter("{x:.0%}")
    plot.savefig(path)


def _draw_bars(axes: Any, figures: list[Figure], color: str) -> None:
    axes.barh(range(len(figures)), [one.value for one in figures], color=color)
    for row, one in enumerate(figures):
        if one.low is not None:
            axes.plot([one.low, one.high], [row, row], "|-", color="black")
    labels = [one.name[:LONGEST_LABEL] for one in figures]
    axes.set_yticks(range(len(figures)), labels, parse_math=False)
    axes.set_ylim(max(len(figures), 3) - 0.5, -0.5)
    axes.grid(axis="x", alpha=0.25)


def _by_measure(report: Report) -> dict[str, list[Figure]]:
    return {key: list(rows) for key, rows in groupby(report.figures(), lambda one: one.measure)}


def _amount(value: float) -> str:
    """Format a number to three significant figures, with no exponent for a large one."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _is_share(measure: str) -> bool:
    return "share" in measure


def _escape_formula(text: str) -> str:
    """Quote a name such as `=cmd`, which a spreadsheet would run as a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(FORMULA_STARTS) else text
