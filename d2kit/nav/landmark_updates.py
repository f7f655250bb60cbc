"""Incremental update of landmark distances after cells change.

A bound needs only that adjacent nodes' distances differ by no more than their edge's length. A new
wall never spoils that. A new opening or a new node may, and then distances are lowered, from the
edit outwards, until it holds again.
"""

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.graph_updates import may_touch_an_edge
from d2kit.nav.landmarks import FARTHEST
from d2kit.nav.numba_helpers import int64, unsigned
from d2kit.nav.subgoal_graph import NO_NODE, UNLIMITED, Graph, has_room_to_scan, scan


@kernel
def update_distances(
    graph: Graph,
    distances: np.ndarray,
    landmarks: int,
    queue: np.ndarray,
    left: int,
    top: int,
    right: int,
    bottom: int,
) -> bool:
    """Lower distances from a changed window outwards. False if `queue` overflows.

    A new node must begin at `FARTHEST`.
    """
    if (right - left) * (bottom - top) > len(queue) or not has_room_to_scan(graph):
        return False
    done = queued = 0
    for y in range(top, bottom):
        for x in range(left, right):
            queue[queued, 0], queue[queued, 1] = x, y
            queued += may_touch_an_edge(graph, x, y, left, top, right, bottom)
    while done < queued:
        x, y = queue[done, 0], queue[done, 1]
        done += 1
        here = graph.node_at[y, x]
        if not graph.nodes[here]["corners"]:  # An edge may cross it, so it uses the spare row.
            here = NO_NODE
            for column in range(landmarks):
                distances[NO_NODE, column] = FARTHEST
        edges = graph.edges[graph.counters[0]["edges"] : scan(graph, x, y, int64(UNLIMITED))]
        for edge in edges:
            _relax(distances, landmarks, here, edge["node"], edge["length"])
        for edge in edges:
            if _relax(distances, landmarks, edge["node"], here, edge["length"]):
                if queued == len(queue):
                    return False
                node = graph.nodes[edge["node"]]
                queue[queued, 0], queue[queued, 1] = node["x"], node["y"]
                queued += 1
    return True


@inline_kernel
def _relax(distances: np.ndarray, landmarks: int, node: int, by_way_of: int, length: int) -> bool:
    """Relax the node's distances through a neighbour, and return whether any changed."""
    lowered = unsigned(0)
    for column in range(landmarks):  # With no branch, it is vectorised.
        before = unsigned(distances[node, column])
        after = min(before, unsigned(unsigned(distances[by_way_of, column]) + unsigned(length)))
        distances[node, column], lowered = after, unsigned(lowered | (before ^ after))
    return lowered != 0
