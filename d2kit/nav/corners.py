"""The graph of jump points.

A shortest path need only turn beside the convex corner of a wall. Those cells are the nodes. Two
are linked when every shortest way between them is clear and meets no third (a simple subgoal graph:
Uras, Koenig and Hernandez, 2013). A node's links are found when a search first wants them, so an
edit only has to mend its own rows and columns and declare all links old.
"""

from typing import NamedTuple

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import EAST, FIRST_DIAGONAL, MOVE_X, MOVE_Y, NORTH, SOUTH, WEST
from d2kit.nav.heap import ENTRY

# Whole lengths make ties exact. This ratio is so near the square root of 2 that it ranks two paths
# rightly unless one has 5741 more diagonal steps than the other.
STRAIGHT, DIAGONAL = 5741, 8119
NO_NODE = 0  # node 0 is never used, so that zeroed memory means "none"
UNLIMITED = 1 << 30

CELL = np.dtype(
    [
        # For each straight move: twice the plain cells ahead, plus 1 if a node then ends the run.
        ("runs", np.uint16, 4),
        ("node", np.int32),  # kept if the cell stops being a corner, in case it becomes one again
        ("moves", np.uint8),
        ("corners", np.uint8),
    ],
    align=True,
)
NODE = np.dtype(
    [
        ("travelled", np.int64),
        ("seen_in", np.int64),  # the search to which `travelled` and the next four belong
        ("estimate", np.int32),
        ("parent", np.int32),
        ("arrival", np.uint8),
        ("expanded", np.bool_),
        ("corners", np.uint8),
        ("sees_goal", np.bool_),
        ("x", np.int16),
        ("y", np.int16),
        ("linked_in", np.int64),  # the edition of the grid to which the links belong
        ("first_link", np.int32),
        ("end_link", np.int32),
    ],
    align=True,
)
LINK = np.dtype([("node", np.int32), ("length", np.int32), ("moves", np.uint8)])
TALLY = np.dtype([(name, np.int64) for name in ("nodes", "links", "edition", "search")])


class Graph(NamedTuple):
    cells: np.ndarray
    nodes: np.ndarray
    links: np.ndarray
    heap: np.ndarray
    tally: np.ndarray

    @classmethod
    def empty(cls, shape: tuple[int, ...]) -> "Graph":
        tally = np.ones(1, TALLY)
        return cls(
            np.zeros(shape, CELL), np.zeros(1, NODE), np.empty(0, LINK), np.empty(0, ENTRY), tally
        )


def _onward_moves(arrival: int, corners: int) -> int:
    """Jump point search's pruning: the moves that can follow all of `arrival` on a best path."""
    onward = 0xFF
    for move in range(4):
        right, back, left = (move + 1) % 4, (move + 2) % 4, (move + 3) % 4
        if arrival >> move & 1:
            ahead = 1 << move | (1 << move | 1 << left) << FIRST_DIAGONAL
            forced = (corners >> right & 1) << right | (corners >> back & 1) << left
            onward &= ahead | forced
        if arrival >> (FIRST_DIAGONAL + move) & 1:
            onward &= 1 << (FIRST_DIAGONAL + move) | 1 << move | 1 << right
    return onward


# Indexed by [the moves of the link just taken, the corners of the node reached].
ONWARD = np.broadcast_to(np.uint8(0), (256, 16)).copy()
for _arrival in range(256):
    if _arrival.bit_count() <= 2:
        ONWARD[_arrival] = [_onward_moves(_arrival, corners) for corners in range(16)]


@inline_kernel
def octile(dx: int, dy: int) -> int:
    """The length of a shortest path where nothing is in the way."""
    return STRAIGHT * max(abs(dx), abs(dy)) + (DIAGONAL - STRAIGHT) * min(abs(dx), abs(dy))


@inline_kernel
def most_links(cells: np.ndarray) -> int:
    """No scan finds more: two for each step along four diagonals, and eight straight ahead."""
    return 4 * (cells.shape[0] + cells.shape[1]) + 8


@kernel
def write_cells(graph: Graph, moves: np.ndarray, corners: np.ndarray, left: int, top: int) -> None:
    """Take in a changed window. The nodes must have room for all of its corners."""
    cells, tally = graph.cells, graph.tally[0]
    for y in range(moves.shape[0]):
        for x in range(moves.shape[1]):
            cell = cells[top + y, left + x]
            cell["moves"], cell["corners"] = moves[y, x], corners[y, x]
            if cell["corners"] and cell["node"] == NO_NODE:
                cell["node"] = tally["nodes"]
                tally["nodes"] += 1
            if cell["node"] != NO_NODE:
                node = graph.nodes[cell["node"]]
                node["x"], node["y"], node["corners"] = left + x, top + y, cell["corners"]
    tally["edition"] += 1
    tally["links"] = 0
    height, width = cells.shape
    bottom, right = top + moves.shape[0], left + moves.shape[1]
    for move in (EAST, WEST):
        _measure_runs(cells, move, 0, top, width, bottom)
    for move in (SOUTH, NORTH):
        _measure_runs(cells, move, left, 0, right, height)


@kernel
def _measure_runs(
    cells: np.ndarray, move: int, left: int, top: int, right: int, bottom: int
) -> None:
    """Sweep against the move, so that each run is one more than the run of the cell ahead."""
    dx, dy = MOVE_X[move], MOVE_Y[move]
    for row in range(bottom - top):
        y = bottom - 1 - row if dy > 0 else top + row
        for column in range(right - left):
            x = right - 1 - column if dx > 0 else left + column
            run = 0
            if cells[y, x]["moves"] >> move & 1:
                ahead = cells[y + dy, x + dx]
                run = 1 if ahead["corners"] else ahead["runs"][move] + 2
            cells[y, x]["runs"][move] = run


@inline_kernel
def _write_link(link: np.void, node: int, length: int, moves: int) -> None:
    link["node"], link["length"], link["moves"] = node, length, moves


@kernel
def scan(cells: np.ndarray, x: int, y: int, reach: int, links: np.ndarray, end: int) -> int:
    """Write a cell's links from `links[end]` on, and return their end.

    Links with more than `reach` diagonal steps are left out.
    """
    for move in range(4):
        run = cells[y, x]["runs"][move]
        if run & 1:
            steps = (run + 1) >> 1
            node = cells[y + steps * MOVE_Y[move], x + steps * MOVE_X[move]]["node"]
            _write_link(links[end], node, steps * STRAIGHT, 1 << move)
            end += 1
    for one in range(4):
        other, diagonal = (one + 1) & 3, FIRST_DIAGONAL + one
        # A run that outreaches an earlier one would pass behind a wall or another node.
        one_limit, other_limit = cells[y, x]["runs"][one] >> 1, cells[y, x]["runs"][other] >> 1
        at_x, at_y = x, y
        for diagonals in range(1, reach + 1):
            if not cells[at_y, at_x]["moves"] >> diagonal & 1:
                break
            at_x, at_y = at_x + MOVE_X[diagonal], at_y + MOVE_Y[diagonal]
            cell = cells[at_y, at_x]
            if cell["corners"]:
                _write_link(links[end], cell["node"], diagonals * DIAGONAL, 1 << diagonal)
                end += 1
                break
            for move, limit in ((one, one_limit), (other, other_limit)):
                run = cell["runs"][move]
                steps = (run + 1) >> 1
                if run & 1 and steps <= limit:
                    node = cells[at_y + steps * MOVE_Y[move], at_x + steps * MOVE_X[move]]["node"]
                    length = diagonals * DIAGONAL + steps * STRAIGHT
                    _write_link(links[end], node, length, 1 << diagonal | 1 << move)
                    end += 1
            one_limit = min(one_limit, cell["runs"][one] >> 1)
            other_limit = min(other_limit, cell["runs"][other] >> 1)
    return end


@inline_kernel
def link_up(cells: np.ndarray, links: np.ndarray, tally: np.void, node: np.void) -> bool:
    """See that the node's links are current. False if `links` may be too small for them."""
    if node["linked_in"] != tally["edition"]:
        if tally["links"] + most_links(cells) > len(links):
            return False
        node["linked_in"], node["first_link"] = tally["edition"], tally["links"]
        x, y = np.int64(node["x"]), np.int64(node["y"])
        tally["links"] = scan(cells, x, y, np.int64(UNLIMITED), links, tally["links"])
        node["end_link"] = tally["links"]
    return True
