"""The pathfinding benchmark's report, as tables or as JSON."""

from dataclasses import dataclass
from statistics import geometric_mean
from typing import Any

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from d2kit.tools.bench_paths.adapters import ADAPTERS, installed
from d2kit.tools.bench_paths.measure import Measurement

COMPARED = {
    "route": "route, which a game calls",
    "door+route": "opening a door and then route",
    "jps": "find_path",
}
COLUMNS = {
    "prepare_ms": "prepare\nms",
    "memory_mb": "memory\nMB",
    "median_us": "median\nus",
    "p99_us": "p99\nus",
    "batch_us": "batch\nus",
    "expanded": "nodes\nexpanded",
    "length_percent": "length\n%",
}


@dataclass(frozen=True)
class PathsReport:
    maps: list[list[Measurement]]

    def as_json(self) -> dict[str, Any]:
        return {
            "results": [_summary(result) for results in self.maps for result in results],
            "route_speedup": self.speedups("route"),
            "door_route_speedup": self.speedups("door+route"),
            "jps_speedup": self.speedups("jps"),
            "not_installed": _not_installed(),
        }

    def speedups(self, compared: str) -> dict[str, float]:
        """Return the other finders' times over this one's on the same queries (geometric mean)."""
        ratios: dict[str, list[float]] = {}
        for results in self.maps:
            times = {result.finder: result.microseconds for result in results}
            if (ours := times.get(compared)) is None:
                continue
            for finder, theirs in times.items():
                if finder not in COMPARED:
                    both = min(len(ours), len(theirs))
                    ratios.setdefault(finder, []).append(theirs[:both].sum() / ours[:both].sum())
        return {finder: round(geometric_mean(values), 1) for finder, values in ratios.items()}

    def show(self) -> None:
        console = Console(markup=False, highlight=False, emoji=False)
        for results in self.maps:
            console.print(_table(results))
        for compared, words in COMPARED.items():
            if speedups := self.speedups(compared):
                gains = ", ".join(
                    f"{_format_number(ratio)}x {name}" for name, ratio in speedups.items()
                )
                console.print(f"Speed of {words}, by geometric mean over the maps: {gains}.")
        finders = sorted({result.finder for results in self.maps for result in results})
        if "reference" in finders:
            console.print("reference is the pathfinding package.")
        if cutters := [finder for finder in finders if ADAPTERS[finder].cuts_corners]:
            console.print(f"* Cuts corners, so solves an easier problem: {', '.join(cutters)}.")
        if missing := _not_installed():
            console.print(f"Not installed: {', '.join(missing)} (pip install 'd2kit[peers]').")


def _not_installed() -> list[str]:
    return sorted(ADAPTERS.keys() - installed())


def _summary(result: Measurement) -> dict[str, Any]:
    median, p99 = np.percentile(result.microseconds, [50, 99]).tolist()
    adapter = ADAPTERS[result.finder]
    return {
        "map": result.map,
        "finder": result.finder,
        "package": adapter.package,
        "queries": len(result.microseconds),
        "prepare_ms": result.prepare_ms,
        "memory_mb": result.memory_mb,
        "mean_us": float(result.microseconds.mean()),
        "median_us": median,
        "p99_us": p99,
        "batch_us": result.batch_us,
        "expanded": None if result.expanded is None else float(result.expanded.mean()),
        "length_percent": _length_percent(result),
        "optimal": bool(result.optimal.all()),
        "optimal_paths": int(result.optimal.sum()),
        "cuts_corners": adapter.cuts_corners,
    }


def _length_percent(result: Measurement) -> float | None:
    """Return the legal paths' length, beside that of the shortest in eight directions."""
    is_legal = ~np.isnan(result.found_lengths)
    shortest = result.lengths[is_legal].sum()
    return float(100 * result.found_lengths[is_legal].sum() / shortest) if shortest else None


def _table(results: list[Measurement]) -> Table:
    title = Text(results[0].map, "bold")
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, padding=0)
    table.add_column("finder", no_wrap=True)
    for heading in (*COLUMNS.values(), "optimal\n/ asked"):
        table.add_column(heading, justify="right", overflow="fold")
    for row in map(_summary, results):
        name = row["finder"] + "*" * row["cuts_corners"]
        color = "green" if row["optimal"] else "yellow"
        verdict = Text(f"{row['optimal_paths']}/{row['queries']}", color)
        table.add_row(name, *(_format_number(row[key]) for key in COLUMNS), verdict)
    return table


def _format_number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.{1 if value < 100 else 0}f}"
