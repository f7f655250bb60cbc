"""The simple subgoal graph, whose nodes are the jump points.

A shortest path need only turn beside the convex corner of a wall. Those cells are the nodes. Two
share an edge when every shortest way between them is clear and meets no third (Uras, Koenig and
Hernandez, 2013). Edges are computed when a search first needs them.
"""

from typing import NamedTuple

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import FIRST_DIAGONAL, MOVE_X, MOVE_Y
from d2kit.nav.jump_table import (
    DIAGONAL_IS_OPEN,
    ENDS_AT_CORNER,
    IS_CORNER,
    OCTANTS,
    RUN_SHIFT,
    line_of,
    steps_ahead,
    straight_move,
)
from d2kit.nav.numba_helpers import int64, unsigned

# Whole lengths make ties exact. This ratio is so near the square root of 2 that it ranks two paths
# rightly unless one has 5741 more diagonal steps than the other.
STRAIGHT, DIAGONAL = 5741, 8119
NO_NODE = 0  # node 0 is never used, so that zeroed memory means "none"
UNLIMITED = 1 << 30

# An edge points into one of 16 sectors: along straight move i is 4i, along diagonal i is 4i + 2,
# and the odd ones are the octants between. An edge of no length has a sector of its own.
SECTORS = 16
NO_SECTOR = SECTORS

NODE = np.dtype(
    [
        ("travelled", np.int64),
        ("expanded_in", np.uint32),  # this and the next are the numbers of searches
        ("sees_goal_in", np.uint32),
        ("x", np.int16),
        ("y", np.int16),
        ("onward", np.uint16),  # a bit for each sector in which a shortest path may go on
        ("corners", np.uint8),  # none, once an edit has taken the corner away
        ("has_edges", np.bool_),  # whether the next two are up to date
        ("first_edge", np.uint32),
        ("edge_count", np.uint32),
    ]
)
EDGE = np.dtype([("node", np.uint32), ("length", np.int32), ("sector", np.uint8)])
COUNTERS = np.dtype([(name, np.int64) for name in ("nodes", "edges", "stale_edges", "search")])


class Graph(NamedTuple):
    jumps: np.ndarray
    node_at: np.ndarray
    nodes: np.ndarray
    edges: np.ndarray
    counters: np.ndarray


def _successor_sectors(arrival: int, corners: int) -> int:
    """Return the sectors in which a shortest path can continue (jump point search's pruning).

    An edge's two kinds of step can come in any order, so each must be able to follow each. A step
    can follow at 45 degrees, or at 90 if both are straight and a corner lies inside the turn.
    """

    def headings(sector: int) -> set[int]:
        return {sector // 2, (sector + 1) // 2 % OCTANTS}

    def can_follow(before: int, after: int) -> bool:
        turn = (after - before) % OCTANTS
        if before % 2 == 0 and turn in (2, OCTANTS - 2):
            inside = (before + (3 if turn == 2 else -3)) % OCTANTS
            return bool(corners >> inside // 2 & 1)
        return turn in (0, 1, OCTANTS - 1)

    return sum(
        all(can_follow(before, after) for before in headings(arrival) for after in headings(sector))
        << sector
        for sector in ((arrival + turn) % SECTORS for turn in range(-4, 5))
    )


SUCCESSORS = np.full((SECTORS + 1, 16), 0xFFFF, np.uint16)  # [arrival, corners]
SUCCESSORS[:SECTORS] = np.fromfunction(np.vectorize(_successor_sectors), (SECTORS, 16), dtype=int)


@inline_kernel
def octile(dx: int, dy: int) -> int:
    """Return the octile distance: the length of a shortest path with no obstacles."""
    return STRAIGHT * max(abs(dx), abs(dy)) + (DIAGONAL - STRAIGHT) * min(abs(dx), abs(dy))


@inline_kernel
def has_room_to_scan(graph: Graph) -> bool:
    return graph.counters[0]["edges"] + 4 * min(graph.node_at.shape) + SECTORS <= len(graph.edges)


@inline_kernel
def write_edge(edge: np.void, node: int, length: int, sector: int) -> None:
    edge["node"], edge["length"], edge["sector"] = node, length, sector


@kernel
def scan(graph: Graph, x: int, y: int, reach: int) -> int:
    """Find a cell's edges, write them after those in use, and return their end.

    Edges with more than `reach` diagonal steps are left out.
    """
    jumps, node_at, edges, end = graph.jumps, graph.node_at, graph.edges, graph.counters[0]["edges"]
    for octant in range(OCTANTS):
        move, diagonal = straight_move(octant), FIRST_DIAGONAL + octant // 2
        ahead_x, ahead_y = MOVE_X[move], MOVE_Y[move]
        dx, dy = MOVE_X[diagonal], MOVE_Y[diagonal]
        entries = jumps[octant, line_of(jumps, octant, x, y)]
        entry, leads = entries[y], octant % 2 == 0  # the first of two octants takes shared edges
        if leads and entry & ENDS_AT_CORNER:
            steps = steps_ahead(entry)
            node = node_at[y + steps * ahead_y, x + steps * ahead_x]
            write_edge(edges[end], node, steps * STRAIGHT, 2 * octant)
            end += 1
        # A run that outreaches an earlier one would pass behind a wall or another node.
        shortest, slants = int64(entry) >> RUN_SHIFT, 0
        while entry & DIAGONAL_IS_OPEN and slants < reach:
            slants += 1
            at_x, at_y = x + slants * dx, y + slants * dy
            entry = entries[unsigned(at_y)]
            if entry & IS_CORNER:
                write_edge(edges[end], node_at[at_y, at_x], slants * DIAGONAL, 2 * octant + 2)
                end += leads
                break
            steps = steps_ahead(entry)
            if (entry & ENDS_AT_CORNER != 0) & (steps <= shortest):
                node = node_at[at_y + steps * ahead_y, at_x + steps * ahead_x]
                write_edge(edges[end], node, slants * DIAGONAL + steps * STRAIGHT, 2 * octant + 1)
                end += 1
            shortest = min(shortest, int64(entry) >> RUN_SHIFT)
    return end


@inline_kernel
def ensure_edges(graph: Graph, node: np.void) -> bool:
    """Compute the node's edges if they are out of date. False if there may be no room."""
    counters = graph.counters[0]
    if not node["has_edges"]:
        if not has_room_to_scan(graph):
            return False
        first = counters["edges"]
        end = counters["edges"] = scan(graph, int64(node["x"]), int64(node["y"]), int64(UNLIMITED))
        node["has_edges"], node["first_edge"], node["edge_count"] = True, first, end - first
    return True
