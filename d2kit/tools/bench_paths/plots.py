"""Plots of time against path length, and of one search on its map."""

import math
from pathlib import Path

from matplotlib.figure import Figure

from d2kit.formats.movingai import Scenario
from d2kit.nav import Cell, NavError, NavGrid
from d2kit.tools.bench_paths.adapters import ADAPTERS
from d2kit.tools.bench_paths.report import PathsReport

PANELS_ACROSS = 3
DOTS_PER_INCH = 120


def plot_times(report: PathsReport, out: Path) -> None:
    across = min(len(report.maps), PANELS_ACROSS)
    down = math.ceil(len(report.maps) / across)
    figure = Figure((4.4 * across + 1.6, 3.6 * down), DOTS_PER_INCH, layout="constrained")
    keys = {}
    for number, results in enumerate(report.maps, 1):
        axes = figure.add_subplot(down, across, number, yscale="log")
        for result in results:
            color = f"C{list(ADAPTERS).index(result.finder)}"
            points = result.lengths, result.microseconds
            keys[result.finder], *_ = axes.plot(*points, ".", markersize=4, color=color)
        axes.set(xlabel="path length, cells", ylabel="microseconds")
        axes.set_title(results[0].map, parse_math=False)
        axes.grid(alpha=0.25)
    figure.legend(keys.values(), keys.keys(), loc="outside right upper", markerscale=3)
    figure.savefig(out)


def draw_search(case: Scenario, finder: str, ends: tuple[Cell, Cell] | None, out: Path) -> None:
    """Draw one search on its map: between `ends`, or else the case's longest query."""
    longest = case.lengths.argmax()
    start, goal = ends or (tuple(cells[longest].tolist()) for cells in (case.starts, case.goals))
    path, expanded, jump_points = NavGrid(case.walkable, finder=finder).trace(start, goal)
    if path is None:
        raise NavError(f"there is no path from {start} to {goal} on {case.name}")
    height, width = case.walkable.shape
    aspect = min(max(height / width, 0.4), 1)
    figure = Figure((9, 9 * aspect + 1), DOTS_PER_INCH, layout="constrained")
    axes = figure.add_subplot()
    axes.imshow(case.walkable, "gray", vmin=-0.5, vmax=1)
    cell_size = min(max(600 / max(width, height), 1.5), 10)  # in points
    if len(jump_points):
        label = f"{len(jump_points):,} jump points"
        axes.plot(*jump_points.T, ".", color="tab:blue", markersize=cell_size * 1.5, label=label)
    marker, size = ("o", max(cell_size, 5)) if len(jump_points) else ("s", cell_size)
    label = f"{path.expanded:,} nodes expanded"
    axes.plot(*expanded.T, marker, color="tab:orange", markersize=size, mew=0, label=label)
    axes.plot(*path.array.T, color="tab:red", label=f"path, {path.cost:,.1f} cells")
    axes.plot(*start, "o", color="tab:green", markersize=10, label="start")
    axes.plot(*goal, "*", color="tab:purple", markersize=15, label="goal")
    axes.set_title(f"{finder} on {case.name}", parse_math=False)
    figure.legend(loc="outside lower center", ncols=5)
    figure.savefig(out)
