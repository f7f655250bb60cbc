"""Lower bounds on distance, from each jump point's distances to a few remote ones.

Edits weaken them, or spoil them altogether. The survey that measures them again can stop and go on
at any moment, so that no query has to wait for all of it.
"""

import numpy as np

from d2kit.jit import kernel_part, lean_kernel
from d2kit.nav.corners import NO_NODE, STRAIGHT, Graph, link_up
from d2kit.nav.lean import int64, unsigned

BLOCK = 8  # landmarks come into use this many at a time
MOST_LANDMARKS = 32  # more would take longer to consult than they save
DISTANCES_PER_CELL = 8  # a noisy map gets fewer, to keep its time and memory in step with its area
MOST_DISTANCES = 24_000_000  # and fewer still when it is too large for any cache
FARTHEST = np.iinfo(np.int32).max  # clamping a distance only weakens its bounds
UNREACHED = np.iinfo(np.int64).max

MARK = np.dtype(
    [
        ("crowding", np.float64),  # the sum of 1 / distance over the landmarks so far
        ("component", np.int32),  # the first node that is connected to this one
        ("landmark", np.int32),  # the component's next one, kept by its first node
    ]
)
SETTLED = np.dtype([("node", np.int32), ("first_link", np.int32), ("end_link", np.int32)])
PROGRESS = np.dtype(
    [(name, np.int64) for name in ("linked", "column", "node", "frontier", "horizon")]
)


class Survey:
    """`distances[node, column]` is from the node to that column's landmark in its component."""

    def __init__(self, graph: Graph) -> None:
        nodes = int(graph.tally["nodes"][0])
        room = min(DISTANCES_PER_CELL * graph.node_at.size, MOST_DISTANCES)
        affordable = room // nodes // BLOCK * BLOCK
        columns = min(max(affordable, BLOCK), MOST_LANDMARKS)
        self.distances = np.zeros((len(graph.nodes), columns), np.int32)  # with rows for new nodes
        self._progress = np.zeros(1, PROGRESS)
        flood, marks = np.full(nodes, UNREACHED), np.zeros(nodes, MARK)
        self._scratch = flood, marks, np.empty(nodes + 1, np.int32), np.empty(nodes, SETTLED)

    @property
    def ready(self) -> int:
        """How many columns can be used."""
        return int(self._progress["column"][0]) // BLOCK * BLOCK

    def advance(self, graph: Graph, budget: int) -> bool:
        """Visit about `budget` nodes. False if the graph's links need more room first."""
        return _advance(graph, self.distances, *self._scratch, self._progress, budget)


@kernel_part
def lower_bound(distances: np.ndarray, landmarks: int, node: int) -> int:
    """By the triangle inequality, to the goal whose distances are in the spare row `NO_NODE`."""
    bound = np.int32(0)
    for column in range(landmarks):
        difference = np.int32(distances[node, column] - distances[NO_NODE, column])
        bound = max(bound, np.int32(abs(difference)))
    return int64(bound)


@kernel_part
def place_goal(distances: np.ndarray, landmarks: int, links: np.ndarray) -> None:
    """Work out the distances of the goal that has these links."""
    for column in range(landmarks):
        distances[NO_NODE, column] = FARTHEST
    for link in links:
        node, length = link["node"], link["length"]
        for column in range(landmarks):
            through = unsigned(unsigned(distances[node, column]) + unsigned(length))
            distances[NO_NODE, column] = min(unsigned(distances[NO_NODE, column]), through)


@lean_kernel
def _advance(
    graph: Graph,
    distances: np.ndarray,
    flood: np.ndarray,
    marks: np.ndarray,
    frontier: np.ndarray,
    band: np.ndarray,
    progress_array: np.ndarray,
    budget: int,
) -> bool:
    """Fill columns node by node, flooding each component when its first node comes up."""
    progress = progress_array[0]
    while budget > 0 and progress["column"] < distances.shape[1]:
        budget -= 1
        index, column = progress["node"], progress["column"]
        if progress["linked"] < len(marks):  # in order, so that neighbours' links lie together
            node = graph.nodes[progress["linked"]]
            if node["corners"] and not link_up(graph, node):
                return False
            progress["linked"] += 1
            budget -= node["link_count"]
        elif progress["frontier"]:
            budget -= _settle_band(graph, flood, marks, frontier, band, progress)
        elif index == len(marks):
            progress["node"], progress["column"] = NO_NODE, column + 1
        elif not graph.nodes[index]["corners"]:
            progress["node"] += 1
        elif flood[index] == UNREACHED:
            frontier[0] = marks[index]["landmark"] if column else index
            flood[frontier[0]], marks[index]["landmark"] = 0, index
            progress["frontier"], progress["horizon"] = 1, STRAIGHT
        else:
            distances[index, column] = min(flood[index], FARTHEST)
            _consider_as_landmark(marks, index, flood[index])
            flood[index] = UNREACHED
            progress["node"] += 1
    return True


@kernel_part
def _consider_as_landmark(marks: np.ndarray, index: int, distance: int) -> None:
    """Landmarks repel one another, which drives them to the rim and into dead ends."""
    mark = marks[index]
    mark["crowding"] += 1 / (distance + 1)
    leader = marks[mark["component"]]
    if mark["crowding"] < marks[leader["landmark"]]["crowding"]:
        leader["landmark"] = index


@kernel_part
def _settle_band(
    graph: Graph,
    flood: np.ndarray,
    marks: np.ndarray,
    frontier: np.ndarray,
    band: np.ndarray,
    progress: np.void,
) -> int:
    """Settle and count the frontier's nodes that are nearer than the horizon.

    They lie within one step of the nearest, so none can improve another and they need no sorting.
    """
    nodes, links, horizon = graph.nodes, graph.links, progress["horizon"]
    settled, size, nearest = 0, 0, UNREACHED
    # No loop branches on a distance, which cannot be predicted: they write, and then count.
    for slot in range(progress["frontier"]):
        index = frontier[slot]
        band[settled]["node"] = frontier[size] = index
        waits = flood[index] >= horizon
        settled, size = settled + (not waits), size + waits
        nearest = min(nearest, flood[index] if waits else UNREACHED)
    for entry in band[:settled]:  # in a loop of its own, so that the cache misses overlap
        node = nodes[entry["node"]]
        entry["first_link"] = node["first_link"]
        entry["end_link"] = node["first_link"] + node["link_count"]
    for entry in band[:settled]:
        distance = flood[entry["node"]]
        if not progress["column"]:
            marks[entry["node"]]["component"] = progress["node"]
        for link in range(unsigned(entry["first_link"]), unsigned(entry["end_link"])):
            index, through = unsigned(links[link]["node"]), distance + links[link]["length"]
            frontier[size] = index
            size += flood[index] == UNREACHED
            flood[index] = min(flood[index], through)
            nearest = min(nearest, through)
    progress["frontier"], progress["horizon"] = size, nearest + STRAIGHT
    return settled
