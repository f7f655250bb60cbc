"""The figures of `d2kit bench all` as shares of their targets."""

from pathlib import Path

from matplotlib.figure import Figure as Sheet

from d2kit.tools.bench_all.figures import Figure


def draw_chart(figures: list[Figure], out: Path) -> None:
    rows = [one for one in figures if one.target]
    shares = [
        one.value / one.at_most if one.at_most else (one.at_least or 0) / one.value for one in rows
    ]
    sheet = Sheet((9, 1 + 0.28 * len(rows)), layout="constrained")
    axes = sheet.add_subplot(xlabel="cost, as a share of the target")
    colours = ["C2" if one.is_met else "C3" for one in rows]
    axes.barh(range(len(rows)), shares, color=colours, tick_label=[one.what for one in rows])
    axes.axvline(1, color="black")
    axes.invert_yaxis()
    sheet.savefig(out)
