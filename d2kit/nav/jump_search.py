"""A* over the subgoal graph, with jump point search's pruning of turns.

Nodes with equal totals are expanded together, in waves, until every shortest path is known. Which
one is chosen then depends on the ground alone, however good the landmarks happen to be.

Most loops here write a result and then decide whether to count it. A branch on a distance cannot
be predicted, and costs more.
"""

from typing import NamedTuple

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.heap import pop, push
from d2kit.nav.landmarks import MOST_LANDMARKS, lower_bound, set_goal_distances
from d2kit.nav.numba_helpers import prefetch, unsigned
from d2kit.nav.subgoal_graph import (
    NO_NODE,
    NO_SECTOR,
    STRAIGHT,
    SUCCESSORS,
    UNLIMITED,
    Graph,
    ensure_edges,
    has_room_to_scan,
    octile,
    scan,
    write_edge,
)

# In place of a node or a count:
NEEDS_EDGES, NEEDS_QUEUES, NEEDS_POINTS = -1, -2, -3

NEARBY = 12  # cells: a goal this near is first sought close by, whatever the size of the map
NEARBY_REACH = 32
EVERY_SECTOR = -1

# Each search measures from this much lower, so that what earlier ones left is never an improvement.
SEARCH_OFFSET = 1 << 38
LAST_SEARCH = (1 << 62) // SEARCH_OFFSET

ARRIVAL = np.dtype([("travelled", np.int64), ("node", np.uint32), ("sector", np.uint32)])


class Workspace(NamedTuple):
    graph: Graph
    distances: np.ndarray
    heap: np.ndarray
    wave: np.ndarray
    arrivals: np.ndarray
    """These last three are of one length."""


@kernel
def search(
    work: Workspace, landmarks: int, cells: np.ndarray, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, int]:
    """Write the start, the nodes of a shortest path, and the goal, which no edge may join.

    Returns their count, and the number of nodes expanded.
    """
    first, expanded = NO_NODE, 0
    nearby = max(abs(goal_x - x), abs(goal_y - y)) <= NEARBY
    for reach in (NEARBY_REACH, UNLIMITED):
        if first == NO_NODE and (nearby or reach == UNLIMITED):
            usable = landmarks if reach == UNLIMITED else 0  # they need all of the goal's edges
            # Searching backwards leaves a trail that leads forwards.
            first, effort = _astar(work, usable, reach, goal_x, goal_y, x, y)
            expanded += effort
    if first < NO_NODE:
        return first, expanded
    cells[0, 0], cells[0, 1] = x, y
    for count in range(1, len(cells)):
        if first == NO_NODE:
            cells[count, 0], cells[count, 1] = goal_x, goal_y
            return count + 1, expanded
        node = work.graph.nodes[first]
        cells[count, 0], cells[count, 1] = node["x"], node["y"]
        first = _parent(work.graph, node)
    return NEEDS_POINTS, expanded


@inline_kernel
def _astar(
    work: Workspace, landmarks: int, reach: int, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, int]:
    """Run A* up to `reach` steps. Return the path's last node, and how many were expanded."""
    graph, heap, wave, nodes = work.graph, work.heap, work.wave, work.graph.nodes
    if not has_room_to_scan(graph):
        return NEEDS_EDGES, 0
    this_search = _begin_search(work, landmarks, reach, goal_x, goal_y)
    origin = least_total = -this_search * SEARCH_OFFSET
    first, end = graph.counters[0]["edges"], _connect(graph, x, y, reach)
    if end - first >= len(heap):
        return NEEDS_QUEUES, 0
    arrived = _follow(work, first, end, EVERY_SECTOR, origin, 0)
    last, ordered, queued, expanded = NO_NODE, 0, 0, 0
    while queued + arrived < len(heap):
        improved = _keep_improvements(work, arrived)
        width, queued = _queue(work, landmarks, improved, queued, least_total, goal_x, goal_y)
        if not width:
            if last != NO_NODE or not queued:
                return last, expanded
            # Good landmarks often lead straight to the goal, and then little is ever sorted.
            for slot in range(ordered, queued):
                push(heap, slot, heap[slot]["key"], heap[slot]["item"])
            least_total = heap[0]["key"]
            if least_total - origin > reach * STRAIGHT:
                return NO_NODE, expanded
            while queued and heap[0]["key"] == least_total:
                wave[width] = pop(heap, queued)
                width, queued = width + 1, queued - 1
            ordered = queued
        arrived = 0
        for slot in range(unsigned(width)):
            index = wave[slot]
            node = nodes[index]
            if node["expanded_in"] == this_search:
                continue
            if not ensure_edges(graph, node):
                return NEEDS_EDGES, 0
            if arrived + node["edge_count"] >= len(heap):
                return NEEDS_QUEUES, 0
            node["expanded_in"], expanded = this_search, expanded + 1
            if node["sees_goal_in"] == this_search and _is_preferred(nodes, index, last):
                last = index
            first, end = node["first_edge"], node["first_edge"] + node["edge_count"]
            arrived = _follow(work, first, end, node["onward"], node["travelled"], arrived)
    return NEEDS_QUEUES, 0


@inline_kernel
def _begin_search(work: Workspace, landmarks: int, reach: int, goal_x: int, goal_y: int) -> int:
    """Mark the nodes that have an edge to the goal, and return the new search's number."""
    graph, counters = work.graph, work.graph.counters[0]
    if counters["search"] == LAST_SEARCH:
        for node in graph.nodes:
            node["travelled"] = node["expanded_in"] = node["sees_goal_in"] = counters["search"] = 0
    counters["search"] += 1
    goal_edges = graph.edges[counters["edges"] : _connect(graph, goal_x, goal_y, reach)]
    set_goal_distances(work.distances, landmarks, goal_edges)
    for edge in goal_edges:
        graph.nodes[edge["node"]]["sees_goal_in"] = counters["search"]
    return counters["search"]


@inline_kernel
def _connect(graph: Graph, x: int, y: int, reach: int) -> int:
    """Connect a cell to the graph, as `scan` does. A node is connected only to itself."""
    index, spare = graph.node_at[y, x], graph.counters[0]["edges"]
    if not graph.nodes[index]["corners"]:
        return scan(graph, x, y, reach)
    write_edge(graph.edges[spare], index, 0, NO_SECTOR)
    return spare + 1


@inline_kernel
def _follow(work: Workspace, first: int, end: int, sectors: int, travelled: int, count: int) -> int:
    """Add an arrival for each of these edges that points into one of the sectors."""
    for slot in range(unsigned(first), unsigned(end)):
        edge, arrival = work.graph.edges[slot], work.arrivals[unsigned(count)]
        node, length, sector = edge["node"], edge["length"], edge["sector"]
        arrival["node"], arrival["sector"], arrival["travelled"] = node, sector, travelled + length
        count += sectors >> sector & 1
    return count


@inline_kernel
def _keep_improvements(work: Workspace, arrived: int) -> int:
    """Keep the arrivals that are the shortest way yet to their nodes, and count them."""
    count = 0
    for slot in range(unsigned(arrived)):
        arrival = work.arrivals[slot]
        node, travelled = work.graph.nodes[arrival["node"]], arrival["travelled"]
        prefetch(work.distances[arrival["node"]], 0)
        prefetch(work.distances[arrival["node"]], MOST_LANDMARKS // 2)
        kept = work.arrivals[unsigned(count)]
        kept["node"], kept["sector"], kept["travelled"] = (
            arrival["node"],
            arrival["sector"],
            travelled,
        )
        count += travelled < node["travelled"]
        node["travelled"] = min(node["travelled"], travelled)
    return count


@inline_kernel
def _queue(
    work: Workspace,
    landmarks: int,
    arrived: int,
    queued: int,
    least_total: int,
    goal_x: int,
    goal_y: int,
) -> tuple[int, int]:
    """Put each arrival in the next wave, or else at the heap's end. Return the sizes of both."""
    width = 0
    for slot in range(unsigned(arrived)):
        arrival, entry = work.arrivals[slot], work.heap[unsigned(queued)]
        index = arrival["node"]
        node = work.graph.nodes[index]
        prefetch(work.graph.edges, node["first_edge"])
        node["onward"] = SUCCESSORS[arrival["sector"], node["corners"]]
        direct = octile(goal_x - node["x"], goal_y - node["y"])
        total = arrival["travelled"] + max(direct, lower_bound(work.distances, landmarks, index))
        entry["key"], entry["item"], work.wave[unsigned(width)] = total, index, index
        width, queued = width + (total <= least_total), queued + (total > least_total)
    return width, queued


@inline_kernel
def _is_preferred(nodes: np.ndarray, one: int, other: int) -> bool:
    """Choose between equally short ends. The earlier node leaves a longer edge, and fewer turns."""
    new, old = nodes[one], nodes[other]
    return (new["travelled"], new["y"], new["x"]) < (old["travelled"], old["y"], old["x"])


@inline_kernel
def _parent(graph: Graph, node: np.void) -> int:
    """Return the farthest neighbour through which a shortest path came, if it is not the first."""
    parent, longest, first = NO_NODE, 0, node["first_edge"]
    for slot in range(unsigned(first), unsigned(first + node["edge_count"])):
        edge = graph.edges[slot]
        is_tight = graph.nodes[edge["node"]]["travelled"] + edge["length"] == node["travelled"]
        if is_tight & (edge["length"] > longest):
            parent, longest = edge["node"], edge["length"]
    return parent
