"""Keeping the landmarks' bounds true through an edit.

A bound needs only that linked nodes' distances differ by no more than their link's length. A new
wall never spoils that. A new opening or a new node may, and then distances are lowered, from the
edit outwards, until it holds again.
"""

import numpy as np

from d2kit.jit import kernel_part, lean_kernel
from d2kit.nav.corners import NO_NODE, UNLIMITED, Graph, has_room_to_scan, scan
from d2kit.nav.landmarks import FARTHEST
from d2kit.nav.lean import int64


@lean_kernel
def mend_distances(
    graph: Graph,
    distances: np.ndarray,
    landmarks: int,
    queue: np.ndarray,
    left: int,
    top: int,
    right: int,
    bottom: int,
) -> bool:
    """Moves have changed in this window. False if the change reaches more cells than `queue` holds.

    A new node must begin at `FARTHEST`.
    """
    if (right - left) * (bottom - top) > len(queue) or not has_room_to_scan(graph):
        return False
    done = queued = 0
    for y in range(top, bottom):
        for x in range(left, right):
            queue[queued, 0], queue[queued, 1] = x, y
            queued += 1
    while done < queued:
        x, y = queue[done, 0], queue[done, 1]
        done += 1
        here = graph.node_at[y, x]
        if not graph.nodes[here][
            "corners"
        ]:  # A link may pass over it, so it borrows the spare row.
            here = NO_NODE
            for column in range(landmarks):
                distances[NO_NODE, column] = FARTHEST
        links = graph.links[graph.tally[0]["links"] : scan(graph, x, y, int64(UNLIMITED))]
        for link in links:
            _lower(distances, landmarks, here, link["node"], link["length"])
        for link in links:
            if _lower(distances, landmarks, link["node"], here, link["length"]):
                if queued == len(queue):
                    return False
                node = graph.nodes[link["node"]]
                queue[queued, 0], queue[queued, 1] = node["x"], node["y"]
                queued += 1
    return True


@kernel_part
def _lower(distances: np.ndarray, landmarks: int, node: int, by_way_of: int, length: int) -> bool:
    """Whether any of the node's distances is less by way of its neighbour."""
    has_changed = False
    for column in range(landmarks):
        through = int64(distances[by_way_of, column]) + length
        if through < distances[node, column]:
            distances[node, column], has_changed = through, True
    return has_changed
