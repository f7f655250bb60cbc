"""A* over the subgoal graph, with jump point search's pruning of turns."""

from typing import NamedTuple

import numpy as np

from d2kit.jit import kernel_part, no_alloc_kernel
from d2kit.nav.components import WALL
from d2kit.nav.geometry import SQRT2
from d2kit.nav.heap import pop, push
from d2kit.nav.jump_table import DIAGONAL_IS_OPEN, line_of, steps_ahead
from d2kit.nav.landmarks import UNREACHED, lower_bound, set_goal_distances
from d2kit.nav.numba_helpers import int64, unsigned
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

# In place of a count of waypoints:
UNREACHABLE, NEEDS_EDGES, NEEDS_HEAP, NEEDS_POINTS = 0, -1, -2, -3

NEARBY = 12  # cells: a goal this near is first sought close by, whatever the size of the map
NEARBY_REACH = 32
EVERY_SECTOR = -1
LAST_SEARCH = np.iinfo(np.uint32).max
OCTANT_TOWARDS = np.array([[[4, 5], [3, 2]], [[7, 6], [0, 1]]])  # [east, south, steep]


class Workspace(NamedTuple):
    graph: Graph
    local_at: np.ndarray
    label_of: np.ndarray
    distances: np.ndarray
    heap: np.ndarray
    points: np.ndarray


@no_alloc_kernel
def search(
    work: Workspace,
    landmarks: int,
    written: int,
    start_x: int,
    start_y: int,
    goal_x: int,
    goal_y: int,
) -> tuple[int, float, int]:
    """Write a shortest path's waypoints after the `written` points.

    Returns their count, the path's length, and the number of nodes expanded.
    """
    label = work.label_of[work.local_at[start_y, start_x]]
    if label == WALL or label != work.label_of[work.local_at[goal_y, goal_x]]:
        return UNREACHABLE, np.inf, 0
    last, expanded = NO_NODE, 0
    if not _is_direct(work.graph.jumps, start_x, start_y, goal_x, goal_y):
        nearby = max(abs(goal_x - start_x), abs(goal_y - start_y)) <= NEARBY
        for reach in (NEARBY_REACH, UNLIMITED):
            if last == NO_NODE and (nearby or reach == UNLIMITED):
                usable = landmarks if reach == UNLIMITED else 0  # they need all of the goal's edges
                # Searching backwards leaves parents that lead forwards.
                last, effort = _astar(work, usable, reach, goal_x, goal_y, start_x, start_y)
                expanded += effort
        if last <= NO_NODE:
            return last, np.inf, expanded
    count, length = _write_waypoints(
        work.graph.nodes, last, work.points[written:], start_x, start_y, goal_x, goal_y
    )
    return count, length, expanded


@no_alloc_kernel
def search_many(
    work: Workspace,
    landmarks: int,
    queries: np.ndarray,
    counts: np.ndarray,
    lengths: np.ndarray,
    expanded: np.ndarray,
) -> tuple[int, int]:
    """Answer queries until something runs out; return how many, and the points written."""
    written = int64(0)  # not a literal, for which `search` would be compiled again
    for row in range(len(queries)):
        start_x, start_y, goal_x, goal_y = queries[row]
        answer = search(work, landmarks, written, start_x, start_y, goal_x, goal_y)
        counts[row], lengths[row], expanded[row] = answer
        if counts[row] < 0:
            return row, written
        written += counts[row]
    return len(queries), written


@kernel_part
def _is_direct(jumps: np.ndarray, x: int, y: int, goal_x: int, goal_y: int) -> bool:
    """Return whether going diagonally and then straight meets no wall."""
    across, down = abs(goal_x - x), abs(goal_y - y)
    octant = OCTANT_TOWARDS[int(goal_x > x), int(goal_y > y), int(down > across)]
    dx, dy = np.sign(goal_x - x), np.sign(goal_y - y)
    line = line_of(jumps, octant, x, y)
    for _ in range(min(across, down)):
        if not jumps[octant, line, y] & DIAGONAL_IS_OPEN:
            return False
        x, y = x + dx, y + dy
    dx, dy, remaining = np.sign(goal_x - x), np.sign(goal_y - y), abs(across - down)
    while remaining > 0:
        steps = steps_ahead(jumps[octant, line_of(jumps, octant, x, y), y])
        if steps == 0:
            return False
        x, y, remaining = x + steps * dx, y + steps * dy, remaining - steps
    return True


@kernel_part
def _connect(graph: Graph, x: int, y: int, reach: int) -> int:
    """Connect a cell to the graph, as `scan` does. A node is connected only to itself."""
    index, spare = graph.node_at[y, x], graph.counters[0]["edges"]
    if not graph.nodes[index]["corners"]:
        return scan(graph, x, y, reach)
    write_edge(graph.edges[spare], index, 0, NO_SECTOR)
    return spare + 1


@kernel_part
def _astar(
    work: Workspace, landmarks: int, reach: int, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, int]:
    """Run A* up to `reach` steps. Return the path's last node, and how many were expanded."""
    graph, heap, nodes = work.graph, work.heap, work.graph.nodes
    if not has_room_to_scan(graph):
        return NEEDS_EDGES, 0
    this_search = _begin_search(work, landmarks, reach, goal_x, goal_y)
    first, end = graph.counters[0]["edges"], _connect(graph, x, y, reach)
    current, travelled, onward, least_total = NO_NODE, 0, EVERY_SECTOR, 0
    version = graph.counters[0]["version"]
    ordered = size = expanded = 0
    while size + end - first <= len(heap):
        # Good landmarks often point straight at the next node, and then the heap is never sorted.
        following = NO_NODE
        for slot in range(unsigned(first), unsigned(end)):
            edge = graph.edges[slot]
            index, through = unsigned(edge["node"]), travelled + edge["length"]
            if not onward >> edge["sector"] & 1:
                continue
            node = nodes[index]
            if node["search_id"] != this_search:
                # Which exits are known depends on earlier searches, and a route must not.
                is_dead_end = not SUCCESSORS[edge["sector"], node["corners"]] & node["exits"]
                if landmarks and is_dead_end and node["edges_version"] == version:
                    continue
                node["search_id"], node["sees_goal"], node["expanded"] = this_search, False, False
                direct = octile(goal_x - node["x"], goal_y - node["y"])
                node["estimate"] = max(direct, lower_bound(work.distances, landmarks, index))
            elif through >= node["travelled"]:
                continue
            node["travelled"], node["parent"], node["arrival"] = through, current, edge["sector"]
            if through + node["estimate"] <= least_total and following == NO_NODE:
                following = index
            else:
                heap[size]["key"], heap[size]["item"] = through + node["estimate"], index
                size += 1
        while following == NO_NODE or nodes[following]["expanded"]:
            for slot in range(ordered, size):
                push(heap, slot, heap[slot]["key"], heap[slot]["item"])
            if not size or heap[0]["key"] > reach * STRAIGHT:
                return NO_NODE, expanded
            least_total, following = heap[0]["key"], pop(heap, size)
            ordered = size = size - 1
        current, node, expanded = following, nodes[following], expanded + 1
        node["expanded"] = True
        if node["sees_goal"]:
            return current, expanded
        if not ensure_edges(graph, node):
            return NEEDS_EDGES, 0
        first, end = node["first_edge"], node["first_edge"] + node["edge_count"]
        travelled, onward = node["travelled"], SUCCESSORS[node["arrival"], node["corners"]]
    return NEEDS_HEAP, 0


@kernel_part
def _begin_search(work: Workspace, landmarks: int, reach: int, goal_x: int, goal_y: int) -> int:
    """Mark the nodes that have an edge to the goal, and return the new search's number."""
    graph, counters = work.graph, work.graph.counters[0]
    if counters["search"] == LAST_SEARCH:
        for node in graph.nodes:
            node["search_id"] = counters["search"] = 0
    counters["search"] += 1
    goal_edges = graph.edges[counters["edges"] : _connect(graph, goal_x, goal_y, reach)]
    set_goal_distances(work.distances, landmarks, goal_edges)
    for edge in goal_edges:
        node = graph.nodes[edge["node"]]
        node["search_id"], node["sees_goal"], node["expanded"] = counters["search"], True, False
        node["travelled"], node["estimate"] = UNREACHED, edge["length"]
    return counters["search"]


@kernel_part
def _write_waypoints(
    nodes: np.ndarray, index: int, points: np.ndarray, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, float]:
    """Write the path by following parents, ordering each edge's steps for the fewest turns."""
    count = straights = diagonals = 0
    heading = 0, 0
    while count + 3 <= len(points):
        to_x, to_y = (nodes[index]["x"], nodes[index]["y"]) if index else (goal_x, goal_y)
        across, down = abs(to_x - x), abs(to_y - y)
        dx, dy = np.sign(to_x - x), np.sign(to_y - y)
        slant = min(across, down), (dx, dy)
        straight = abs(across - down), (dx * (across > down), dy * (across < down))
        diagonals, straights = diagonals + slant[0], straights + straight[0]
        for steps, direction in (straight, slant) if straight[1] == heading else (slant, straight):
            points[count, 0], points[count, 1] = x, y
            count += (steps > 0) & (direction != heading)
            heading = direction if steps else heading
            x, y = x + steps * direction[0], y + steps * direction[1]
        if index == NO_NODE:
            points[count, 0], points[count, 1] = x, y
            return count + 1, straights + diagonals * SQRT2
        index = nodes[index]["parent"]
    return NEEDS_POINTS, np.inf
