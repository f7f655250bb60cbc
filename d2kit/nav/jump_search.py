"""A* over the graph of jump points, with jump point search's pruning of turns."""

from typing import NamedTuple

import numpy as np

from d2kit.jit import kernel_part, lean_kernel
from d2kit.nav.components import WALL
from d2kit.nav.corners import (
    NO_NODE,
    NO_SECTOR,
    ONWARD,
    STRAIGHT,
    UNLIMITED,
    Graph,
    has_room_to_scan,
    link_up,
    octile,
    scan,
    write_link,
)
from d2kit.nav.geometry import SQRT2
from d2kit.nav.heap import pop, push
from d2kit.nav.landmarks import UNREACHED, lower_bound, place_goal
from d2kit.nav.lanes import DIAGONAL_IS_OPEN, lane_of, steps_ahead
from d2kit.nav.lean import int64, unsigned

# In place of a count of waypoints:
UNREACHABLE, NEEDS_LINKS, NEEDS_HEAP, NEEDS_POINTS = 0, -1, -2, -3

NEARBY = 12  # cells: a goal this near is first sought close by, whatever the size of the map
NEARBY_REACH = 32
EVERY_SECTOR = -1
LAST_SEARCH = np.iinfo(np.uint32).max
OCTANT_TOWARDS = np.array([[[4, 5], [3, 2]], [[7, 6], [0, 1]]])  # [east, south, steep]


class Workspace(NamedTuple):
    graph: Graph
    piece_at: np.ndarray
    label_of: np.ndarray
    distances: np.ndarray
    heap: np.ndarray
    points: np.ndarray


@lean_kernel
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
    label = work.label_of[work.piece_at[start_y, start_x]]
    if label == WALL or label != work.label_of[work.piece_at[goal_y, goal_x]]:
        return UNREACHABLE, np.inf, 0
    last, expanded = NO_NODE, 0
    if not _is_direct(work.graph.lanes, start_x, start_y, goal_x, goal_y):
        nearby = max(abs(goal_x - start_x), abs(goal_y - start_y)) <= NEARBY
        for reach in (NEARBY_REACH, UNLIMITED):
            if last == NO_NODE and (nearby or reach == UNLIMITED):
                usable = landmarks if reach == UNLIMITED else 0  # they need all of the goal's links
                # Searching backwards leaves parents that lead forwards.
                last, effort = _explore(work, usable, reach, goal_x, goal_y, start_x, start_y)
                expanded += effort
        if last <= NO_NODE:
            return last, np.inf, expanded
    count, length = _write_waypoints(
        work.graph.nodes, last, work.points[written:], start_x, start_y, goal_x, goal_y
    )
    return count, length, expanded


@lean_kernel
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
def _is_direct(lanes: np.ndarray, x: int, y: int, goal_x: int, goal_y: int) -> bool:
    """Whether going diagonally and then straight meets no wall."""
    across, down = abs(goal_x - x), abs(goal_y - y)
    octant = OCTANT_TOWARDS[int(goal_x > x), int(goal_y > y), int(down > across)]
    dx, dy = np.sign(goal_x - x), np.sign(goal_y - y)
    lane = lane_of(lanes, octant, x, y)
    for _ in range(min(across, down)):
        if not lanes[octant, lane, y] & DIAGONAL_IS_OPEN:
            return False
        x, y = x + dx, y + dy
    dx, dy, remaining = np.sign(goal_x - x), np.sign(goal_y - y), abs(across - down)
    while remaining > 0:
        steps = steps_ahead(lanes[octant, lane_of(lanes, octant, x, y), y])
        if steps == 0:
            return False
        x, y, remaining = x + steps * dx, y + steps * dy, remaining - steps
    return True


@kernel_part
def _attach(graph: Graph, x: int, y: int, reach: int) -> int:
    """Like `scan`, but a cell that is a node is linked to just itself."""
    index, spare = graph.node_at[y, x], graph.tally[0]["links"]
    if not graph.nodes[index]["corners"]:
        return scan(graph, x, y, reach)
    write_link(graph.links[spare], index, 0, NO_SECTOR)
    return spare + 1


@kernel_part
def _explore(
    work: Workspace, landmarks: int, reach: int, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, int]:
    """The last node of a shortest path no longer than `reach` steps, and the nodes expanded."""
    graph, heap, nodes = work.graph, work.heap, work.graph.nodes
    if not has_room_to_scan(graph):
        return NEEDS_LINKS, 0
    this_search = _begin_search(work, landmarks, reach, goal_x, goal_y)
    first, end = graph.tally[0]["links"], _attach(graph, x, y, reach)
    current, travelled, onward, least_total = NO_NODE, 0, EVERY_SECTOR, 0
    edition = graph.tally[0]["edition"]
    ordered = size = expanded = 0
    while size + end - first <= len(heap):
        # Good landmarks often point straight at the next node, and then the heap is never sorted.
        following = NO_NODE
        for slot in range(unsigned(first), unsigned(end)):
            link = graph.links[slot]
            index, through = unsigned(link["node"]), travelled + link["length"]
            if not onward >> link["sector"] & 1:
                continue
            node = nodes[index]
            if node["seen_in"] != this_search:
                # Whose exits are known depends on earlier searches, as a route must not.
                is_dead_end = not ONWARD[link["sector"], node["corners"]] & node["exits"]
                if landmarks and is_dead_end and node["linked_in"] == edition:
                    continue
                node["seen_in"], node["sees_goal"], node["expanded"] = this_search, False, False
                direct = octile(goal_x - node["x"], goal_y - node["y"])
                node["estimate"] = max(direct, lower_bound(work.distances, landmarks, index))
            elif through >= node["travelled"]:
                continue
            node["travelled"], node["parent"], node["arrival"] = through, current, link["sector"]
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
        if not link_up(graph, node):
            return NEEDS_LINKS, 0
        first, end = node["first_link"], node["first_link"] + node["link_count"]
        travelled, onward = node["travelled"], ONWARD[node["arrival"], node["corners"]]
    return NEEDS_HEAP, 0


@kernel_part
def _begin_search(work: Workspace, landmarks: int, reach: int, goal_x: int, goal_y: int) -> int:
    """Mark the nodes that are linked to the goal, and return the new search's number."""
    graph, tally = work.graph, work.graph.tally[0]
    if tally["search"] == LAST_SEARCH:
        for node in graph.nodes:
            node["seen_in"] = tally["search"] = 0
    tally["search"] += 1
    goal_links = graph.links[tally["links"] : _attach(graph, goal_x, goal_y, reach)]
    place_goal(work.distances, landmarks, goal_links)
    for link in goal_links:
        node = graph.nodes[link["node"]]
        node["seen_in"], node["sees_goal"], node["expanded"] = tally["search"], True, False
        node["travelled"], node["estimate"] = UNREACHED, link["length"]
    return tally["search"]


@kernel_part
def _write_waypoints(
    nodes: np.ndarray, index: int, points: np.ndarray, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, float]:
    """Walk from node to parent. Between nodes any order of steps is clear, so keep the heading."""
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
