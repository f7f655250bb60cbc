"""Updating the subgoal graph after the cells in a window have changed.

The window includes a rim of cells that are as passable as they were. An edge that the edit makes
or breaks has a node within the window, or crosses that rim. So scans from the rim's cells and from
the nodes within find every node whose edges may have changed.
"""

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import CORNERS
from d2kit.nav.landmarks import FARTHEST
from d2kit.nav.numba_helpers import int64
from d2kit.nav.subgoal_graph import NO_NODE, UNLIMITED, Graph, has_room_to_scan, scan

TILE = 8  # nodes are numbered a square at a time, so that neighbours lie together in memory


@kernel
def place_nodes(
    graph: Graph,
    moves: np.ndarray,
    distances: np.ndarray,
    left: int,
    top: int,
    right: int,
    bottom: int,
) -> bool:
    """Add nodes at new corners. False if there is no room.

    A cell keeps its node, in case it is a corner again later.
    """
    counters = graph.counters[0]
    for tile_top in range(top, bottom, TILE):
        for x in range(left, right):
            for y in range(tile_top, min(tile_top + TILE, bottom)):
                corners, index = CORNERS[moves[y, x]], graph.node_at[y, x]
                if index == NO_NODE and corners:
                    if counters["nodes"] == len(graph.nodes):
                        return False
                    index = graph.node_at[y, x] = counters["nodes"]
                    counters["nodes"] += 1
                if index != NO_NODE:
                    node = graph.nodes[index]
                    if not node["corners"] and index < len(distances):
                        for column in range(distances.shape[1]):
                            distances[index, column] = FARTHEST
                    node["x"], node["y"], node["corners"] = x, y, corners
    return True


@kernel
def forget_edges(graph: Graph, left: int, top: int, right: int, bottom: int) -> bool:
    """Forget the edges that touch a window. False if there is no room to look for them."""
    if not has_room_to_scan(graph):
        return False
    for y in range(top, bottom):
        for x in range(left, right):
            _forget(graph, graph.node_at[y, x])
            if may_touch_an_edge(graph, x, y, left, top, right, bottom):
                for slot in range(graph.counters[0]["edges"], scan(graph, x, y, int64(UNLIMITED))):
                    _forget(graph, graph.edges[slot]["node"])
    return True


@inline_kernel
def may_touch_an_edge(
    graph: Graph, x: int, y: int, left: int, top: int, right: int, bottom: int
) -> bool:
    is_on_rim = x == left or x == right - 1 or y == top or y == bottom - 1
    return is_on_rim or graph.nodes[graph.node_at[y, x]]["corners"] != 0


@inline_kernel
def _forget(graph: Graph, index: int) -> None:
    node = graph.nodes[index]
    graph.counters[0]["stale_edges"] += node["edge_count"]
    node["has_edges"], node["edge_count"] = False, 0
