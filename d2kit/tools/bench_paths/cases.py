"""Benchmark cases: maps with queries and their optimal lengths."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from d2kit.errors import ContentError, Place
from d2kit.formats.movingai import Scenario, read_grid, read_scenarios
from d2kit.nav import NavError, NavGrid
from d2kit.nav.geometry import Mask
from d2kit.tools.bench_paths.generated import MAPS, snake

QUERIES, FEWEST_QUERIES = 300, 20
MOST_QUERIES_TIMES_CELLS = QUERIES * 512 * 512  # a larger map gets fewer
GENERATED_SIDE = 256
TILED_SUFFIXES = (".tmx", ".tmj", ".json")


def load_cases(files: Sequence[Path] = (), side: int = GENERATED_SIDE) -> list[Scenario]:
    """Load Moving AI scenarios or maps, and Tiled maps. With no files, generate a set."""
    if not files:
        maps = {name: make(side) for name, make in MAPS.items()} | {"snake": snake()}
        return [random_queries(name, walkable) for name, walkable in maps.items()]
    return [case for file in files for case in _cases_in(file)]


def random_queries(name: str, walkable: Mask) -> Scenario:
    """Make queries within the largest component, with lengths found by the `astar` finder."""
    grid = NavGrid(walkable, finder="astar")
    labels = grid.components()
    if not labels.any():
        raise NavError("no cell can be walked on")
    cells = np.argwhere(labels == np.bincount(labels[labels > 0]).argmax())[:, ::-1]
    count = min(QUERIES, max(MOST_QUERIES_TIMES_CELLS // walkable.size, FEWEST_QUERIES))
    starts, goals = np.random.default_rng(0).choice(cells, (2, count))
    return Scenario(name, walkable, starts, goals, grid.find_paths(starts, goals).costs)


def _cases_in(file: Path) -> list[Scenario]:
    suffix = file.suffix.lower()
    try:
        if suffix == ".map":
            return [random_queries(file.stem, read_grid(file))]
        if suffix in TILED_SUFFIXES:
            return [random_queries(file.stem, _tiled_walkable(file))]
    except NavError as error:
        raise ContentError(Place(str(file)), str(error)) from None
    return [_solvable(file, scenario) for scenario in read_scenarios(file)]


def _tiled_walkable(file: Path) -> Mask:
    from d2kit.data.terrain import build_terrain
    from d2kit.formats.tiled import read_map

    return build_terrain(read_map(file)).walkable


def _solvable(file: Path, scenario: Scenario) -> Scenario:
    """Keep the queries that have a path, shuffled, so that a slow finder gets a fair sample."""
    rows = np.random.default_rng(0).permutation(np.flatnonzero(np.isfinite(scenario.lengths)))
    if not len(rows):
        raise ContentError(Place(str(file)), f"no query on {scenario.name} has a path")
    queries = scenario.starts[rows], scenario.goals[rows], scenario.lengths[rows]
    return Scenario(scenario.name, scenario.walkable, *queries)
