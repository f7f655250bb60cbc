"""The landmark (ALT) heuristic: lower bounds from each node's distances to a few remote nodes.

Edits weaken the bounds, or invalidate them. They are rebuilt incrementally, a slice at a time, so
that no query has to wait for all of it.
"""

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.numba_helpers import aligned_zeros, int64, unsigned
from d2kit.nav.subgoal_graph import NO_NODE, STRAIGHT, Graph, ensure_edges

BLOCK = 8  # landmarks come into use this many at a time
MOST_LANDMARKS = 32  # more would take longer to consult than they save
DISTANCES_PER_CELL = 12  # a noisy map gets fewer, to keep its time and memory in step with its area
MOST_DISTANCES = 24_000_000  # and fewer still when it is too large for any cache
FARTHEST = np.iinfo(np.int32).max  # clamping a distance only weakens its bounds
UNREACHED = np.iinfo(np.int64).max

CANDIDATE = np.dtype(
    [
        ("crowding", np.float64),  # the sum of 1 / distance over the landmarks so far
        ("component", np.int32),  # the first node that is connected to this one
        ("landmark", np.int32),  # the component's next one, kept by its first node
    ]
)
SETTLED = np.dtype([("node", np.int32), ("first_edge", np.int32), ("end_edge", np.int32)])
PROGRESS = np.dtype(
    [(name, np.int64) for name in ("scanned", "column", "node", "frontier", "horizon")]
)


class LandmarkBuilder:
    """Computes `distances[node, column]`, to that column's landmark in the node's component."""

    def __init__(self, graph: Graph) -> None:
        nodes = int(graph.counters["nodes"][0])
        room = min(DISTANCES_PER_CELL * graph.node_at.size, MOST_DISTANCES)
        affordable = room // nodes // BLOCK * BLOCK
        columns = min(max(affordable, BLOCK), MOST_LANDMARKS)
        self.distances = aligned_zeros(np.int32, len(graph.nodes), columns)  # and for new nodes
        self._progress = np.zeros(1, PROGRESS)
        costs, candidates = np.full(nodes, UNREACHED), np.zeros(nodes, CANDIDATE)
        self._scratch = costs, candidates, np.empty(nodes + 1, np.int32), np.empty(nodes, SETTLED)

    @property
    def ready(self) -> int:
        """How many columns can be used."""
        return int(self._progress["column"][0]) // BLOCK * BLOCK

    def advance(self, graph: Graph, budget: int) -> bool:
        """Visit about `budget` nodes. False if the graph's edges need more room first."""
        return _advance(graph, self.distances, *self._scratch, self._progress, budget)


@inline_kernel
def lower_bound(distances: np.ndarray, landmarks: int, node: int) -> int:
    """Return the triangle-inequality bound to the goal, whose distances are in row `NO_NODE`."""
    bound = np.int32(0)
    for column in range(landmarks & -BLOCK):  # The compiler then knows that none is left over.
        difference = np.int32(distances[node, column] - distances[NO_NODE, column])
        bound = max(bound, np.int32(abs(difference)))
    return int64(bound)


@inline_kernel
def set_goal_distances(distances: np.ndarray, landmarks: int, edges: np.ndarray) -> None:
    """Compute the goal's landmark distances from its edges."""
    for column in range(landmarks):
        distances[NO_NODE, column] = FARTHEST
    for edge in edges:
        node, length = edge["node"], edge["length"]
        for column in range(landmarks):
            through = unsigned(unsigned(distances[node, column]) + unsigned(length))
            distances[NO_NODE, column] = min(unsigned(distances[NO_NODE, column]), through)


@kernel
def _advance(
    graph: Graph,
    distances: np.ndarray,
    costs: np.ndarray,
    candidates: np.ndarray,
    frontier: np.ndarray,
    bucket: np.ndarray,
    progress_array: np.ndarray,
    budget: int,
) -> bool:
    """Fill columns node by node, running Dijkstra on each component at its first node."""
    progress = progress_array[0]
    while budget > 0 and progress["column"] < distances.shape[1]:
        budget -= 1
        index, column = progress["node"], progress["column"]
        if progress["scanned"] < len(candidates):  # in order, to keep neighbours' edges together
            node = graph.nodes[progress["scanned"]]
            if node["corners"] and not ensure_edges(graph, node):
                return False
            progress["scanned"] += 1
            budget -= node["edge_count"]
        elif progress["frontier"]:
            budget -= _settle_bucket(graph, costs, candidates, frontier, bucket, progress)
        elif index == len(candidates):
            progress["node"], progress["column"] = NO_NODE, column + 1
        elif not graph.nodes[index]["corners"]:
            progress["node"] += 1
        elif costs[index] == UNREACHED:
            frontier[0] = candidates[index]["landmark"] if column else index
            costs[frontier[0]], candidates[index]["landmark"] = 0, index
            progress["frontier"], progress["horizon"] = 1, STRAIGHT
        else:
            distances[index, column] = min(costs[index], FARTHEST)
            _consider_as_landmark(candidates, index, costs[index])
            costs[index] = UNREACHED
            progress["node"] += 1
    return True


@inline_kernel
def _consider_as_landmark(candidates: np.ndarray, index: int, distance: int) -> None:
    """Make the node the next landmark if it is the farthest yet from the earlier ones."""
    candidate = candidates[index]
    candidate["crowding"] += 1 / (distance + 1)
    leader = candidates[candidate["component"]]
    if candidate["crowding"] < candidates[leader["landmark"]]["crowding"]:
        leader["landmark"] = index


@inline_kernel
def _settle_bucket(
    graph: Graph,
    costs: np.ndarray,
    candidates: np.ndarray,
    frontier: np.ndarray,
    bucket: np.ndarray,
    progress: np.void,
) -> int:
    """Settle and count the frontier's nodes that are nearer than the horizon.

    They lie within one step of the nearest, so none can improve another and they need no sorting.
    """
    nodes, edges, horizon = graph.nodes, graph.edges, progress["horizon"]
    settled, size, nearest = 0, 0, UNREACHED
    # No loop branches on a distance, which cannot be predicted: they write, and then count.
    for slot in range(progress["frontier"]):
        index = frontier[slot]
        bucket[settled]["node"] = frontier[size] = index
        waits = costs[index] >= horizon
        settled, size = settled + (not waits), size + waits
        nearest = min(nearest, costs[index] if waits else UNREACHED)
    for entry in bucket[:settled]:  # in a loop of its own, so that the cache misses overlap
        node = nodes[entry["node"]]
        entry["first_edge"] = node["first_edge"]
        entry["end_edge"] = node["first_edge"] + node["edge_count"]
    for entry in bucket[:settled]:
        distance = costs[entry["node"]]
        if not progress["column"]:
            candidates[entry["node"]]["component"] = progress["node"]
        for edge in range(unsigned(entry["first_edge"]), unsigned(entry["end_edge"])):
            index, through = unsigned(edges[edge]["node"]), distance + edges[edge]["length"]
            frontier[size] = index
            size += costs[index] == UNREACHED
            costs[index] = min(costs[index], through)
            nearest = min(nearest, through)
    progress["frontier"], progress["horizon"] = size, nearest + STRAIGHT
    return settled
