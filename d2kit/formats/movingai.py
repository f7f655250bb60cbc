"""Reading Moving AI benchmarks: `.map` grids, and `.scen` queries with optimal lengths."""

import math
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import numpy as np
from numpy.typing import NDArray

from d2kit.errors import ContentError, Place
from d2kit.formats.disk import is_file

LARGEST_FILE = 64 << 20
GROUND, WALLS = ".GS", "@OTW"  # swamp can be walked into from ground, and water cannot
QUERY_FIELDS = "bucket, map, width, height, start x, start y, goal x, goal y, length"


@dataclass(frozen=True, eq=False)
class Scenario:
    """The queries on one map. Cells are (x, y), and `walkable` is indexed [y, x]."""

    name: str
    walkable: NDArray[np.bool_]
    starts: NDArray[np.int64]
    goals: NDArray[np.int64]
    lengths: NDArray[np.float64]


def read_grid(path: Path) -> NDArray[np.bool_]:
    lines = _lines(path)
    header = dict(words for _, line in lines[:3] if len(words := line.lower().split()) == 2)
    try:
        width, height = int(header["width"]), int(header["height"])
    except (KeyError, ValueError):
        expected = "a Moving AI map begins 'type octile', 'height N', 'width N', 'map'"
        raise ContentError(Place(str(path), 1), expected) from None
    rows = lines[4:]
    if len(rows) != height or not rows:
        raise ContentError(Place(str(path)), f"the height is {height}, but {len(rows)} rows follow")
    for number, row in rows:
        if len(row) != width:
            message = f"the width is {width}, but this row has {len(row)} cells"
            raise ContentError(Place(str(path), number), message)
        if strange := row.lstrip(GROUND + WALLS):
            message = f"unknown terrain {strange[0]!r}; ground is {GROUND} and walls are {WALLS}"
            raise ContentError(Place(str(path), number, width - len(strange) + 1), message)
    cells = np.frombuffer("".join(row for _, row in rows).encode(), np.uint8)
    return np.isin(cells, list(GROUND.encode())).reshape(height, width)


def read_scenarios(path: Path) -> list[Scenario]:
    """Read a scenario for each map that the file names, found at that path or beside the file."""
    queries: dict[str, list[tuple[Place, list[int], float]]] = {}
    for number, line in _lines(path):
        if not line.lower().startswith("version"):
            place = Place(str(path), number)
            name, numbers, length = _query(place, line)
            queries.setdefault(name, []).append((place, numbers, length))
    if not queries:
        raise ContentError(Place(str(path)), f"there are no queries; each is: {QUERY_FIELDS}")
    return [_scenario(_find_map(path, name), rows) for name, rows in queries.items()]


def _query(place: Place, line: str) -> tuple[str, list[int], float]:
    try:
        name, *numbers, length = line.split(maxsplit=1)[1].rsplit(maxsplit=7)
        if len(numbers) == 6 and 0 <= float(length) < math.inf:
            return name, [int(number) for number in numbers], float(length)
    except (IndexError, ValueError):
        pass
    raise ContentError(place, f"a query is: {QUERY_FIELDS}")


def _find_map(scenario: Path, name: str) -> Path:
    named = PureWindowsPath(name)  # takes either kind of slash
    beside = scenario.parent / named.name
    for path in (scenario.parent / named.as_posix(), beside, scenario.with_suffix("")):
        if path != scenario and is_file(path):
            return path
    raise ContentError(Place(str(scenario)), f"cannot find the map '{name}'; put it at {beside}")


def _scenario(map_path: Path, rows: list[tuple[Place, list[int], float]]) -> Scenario:
    walkable = read_grid(map_path)
    height, width = walkable.shape
    for place, (*size, start_x, start_y, goal_x, goal_y), _ in rows:
        if size != [width, height]:
            message = f"the query is for {size[0]}x{size[1]}, but its map is {width}x{height}"
            raise ContentError(place, message)
        for x, y in ((start_x, start_y), (goal_x, goal_y)):
            if not (0 <= x < width and 0 <= y < height):
                raise ContentError(place, f"cell ({x}, {y}) is outside the {width}x{height} map")
    ends = np.array([numbers[2:] for _, numbers, _ in rows], np.int64)
    lengths = np.array([length for _, _, length in rows])
    # Between different cells, a length of 0 is how these files say that there is no path.
    lengths[(lengths == 0) & (ends[:, :2] != ends[:, 2:]).any(axis=1)] = np.inf
    return Scenario(map_path.stem, walkable, ends[:, :2], ends[:, 2:], lengths)


def _lines(path: Path) -> list[tuple[int, str]]:
    """Return the lines that are not blank, with their numbers."""
    if path.stat().st_size > LARGEST_FILE:
        raise ContentError(
            Place(str(path)), f"the file is past the limit of {LARGEST_FILE >> 20} MB"
        )
    lines = path.read_text("utf-8-sig", errors="replace").splitlines()
    return [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
