"""Lower bounds on distance, from each jump point's distances to a few remote ones.

An edit makes them worthless. The survey that measures them again can stop and go on at any moment,
so that no query has to wait for all of it.
"""

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.corners import NO_NODE, STRAIGHT, UNLIMITED, Graph, link_up

BLOCK = 16  # landmarks come into use a cache line at a time
MOST_BLOCKS = 4
BOUNDS_PER_CELL = 4  # more blocks are added while time and memory stay in step with the map's area
FARTHEST = np.iinfo(np.int32).max  # clamping a distance only weakens its bounds

MARK = np.dtype(
    [
        ("distance", np.int64),
        ("remoteness", np.int64),  # from the landmarks so far
        ("flooded_in", np.int32),
        ("next_landmark", np.int32),  # of the component whose first node this is
    ]
)
PROGRESS = np.dtype(
    [(name, np.int64) for name in ("column", "first_node", "frontier", "horizon", "most_remote")]
)


class Survey:
    """`distances[node, column]` is from the node to that column's landmark in its component."""

    def __init__(self, graph: Graph) -> None:
        nodes = int(graph.tally["nodes"][0])
        blocks = min(max(BOUNDS_PER_CELL * graph.cells.size // (BLOCK * nodes), 1), MOST_BLOCKS)
        self.distances = np.zeros((nodes, blocks * BLOCK), np.int32)
        self.ready_blocks = 0
        self.done = False
        self._marks = np.zeros(nodes, MARK)
        self._frontier = np.empty(nodes, np.int32)
        self._progress = np.zeros(1, PROGRESS)

    def advance(self, graph: Graph, budget: int) -> bool:
        """Settle about `budget` nodes. False if the graph's links need more room first."""
        had_room = _advance(
            graph, self.distances, self._marks, self._frontier, self._progress, budget
        )
        columns = int(self._progress["column"][0])
        self.ready_blocks = columns // BLOCK
        self.done = columns == self.distances.shape[1]
        return had_room


@inline_kernel
def lower_bound(distances: np.ndarray, blocks: int, node: int) -> int:
    """By the triangle inequality, to the goal whose distances are in the spare row `NO_NODE`."""
    bound = np.int32(0)
    for column in range(blocks * BLOCK):
        difference = np.int32(distances[node, column] - distances[NO_NODE, column])
        bound = max(bound, np.int32(abs(difference)))
    return np.int64(bound)


@inline_kernel
def place_goal(distances: np.ndarray, blocks: int, links: np.ndarray, first: int, end: int) -> None:
    """Work out the distances of the goal that has these links."""
    for column in range(blocks * BLOCK):
        distances[NO_NODE, column] = FARTHEST
    for index in range(first, end):
        node, length = links[index]["node"], links[index]["length"]
        for column in range(blocks * BLOCK):
            through = np.uint32(np.uint32(distances[node, column]) + np.uint32(length))
            distances[NO_NODE, column] = min(np.uint32(distances[NO_NODE, column]), through)


@kernel
def _advance(
    graph: Graph,
    distances: np.ndarray,
    marks: np.ndarray,
    frontier: np.ndarray,
    progress_array: np.ndarray,
    budget: int,
) -> bool:
    """Flood each component from its next landmark, for one column after another."""
    progress = progress_array[0]
    while budget > 0 and progress["column"] < distances.shape[1]:
        if progress["frontier"]:
            settled = _settle_band(graph, distances, marks, frontier, progress)
            if settled < 0:
                return False
            budget -= settled
            continue
        first = progress["first_node"] = progress["first_node"] + 1
        if first == len(marks):
            progress["column"] += 1
            progress["first_node"] = NO_NODE
        elif marks[first]["flooded_in"] <= progress["column"] and graph.nodes[first]["corners"]:
            landmark = marks[first]["next_landmark"] if progress["column"] else first
            marks[landmark]["distance"], marks[landmark]["flooded_in"] = 0, progress["column"] + 1
            frontier[0] = landmark
            progress["frontier"], progress["horizon"], progress["most_remote"] = 1, STRAIGHT, -1
    return True


@inline_kernel
def _settle_band(
    graph: Graph, distances: np.ndarray, marks: np.ndarray, frontier: np.ndarray, progress: np.void
) -> int:
    """Settle and count the frontier's nodes that are nearer than the horizon; -1 if out of room.

    They lie within one step of the nearest, so none can improve another and they need no sorting.
    """
    cells, nodes, links, _, tally = graph
    column, size, horizon = progress["column"], progress["frontier"], progress["horizon"]
    nearest_left, settled, slot = horizon + UNLIMITED, 0, 0
    while slot < size:
        index = frontier[slot]
        mark, node = marks[index], nodes[index]
        distance = mark["distance"]
        if distance >= horizon:
            nearest_left = min(nearest_left, distance)
            slot += 1
            continue
        if not link_up(cells, links, tally[0], node):
            progress["frontier"] = size
            return -1
        distances[index, column] = min(distance, FARTHEST)
        mark["remoteness"] = min(mark["remoteness"], distance) if column else distance
        if mark["remoteness"] > progress["most_remote"]:
            progress["most_remote"] = mark["remoteness"]
            marks[progress["first_node"]]["next_landmark"] = index
        for link in range(node["first_link"], node["end_link"]):
            onward, through = marks[links[link]["node"]], distance + links[link]["length"]
            if onward["flooded_in"] <= column:
                onward["distance"], onward["flooded_in"] = through, column + 1
                frontier[size] = links[link]["node"]
                size += 1
            onward["distance"] = min(onward["distance"], through)
        # Nodes already passed over may just have come nearer, but not within the horizon.
        nearest_left = min(nearest_left, distance + STRAIGHT)
        size -= 1
        frontier[slot] = frontier[size]
        settled += 1
    progress["frontier"], progress["horizon"] = size, nearest_left + STRAIGHT
    return settled
