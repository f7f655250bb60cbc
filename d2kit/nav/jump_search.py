"""A* over the graph of jump points, with jump point search's pruning of turns."""

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.corners import (
    NO_NODE,
    ONWARD,
    STRAIGHT,
    UNLIMITED,
    Graph,
    link_up,
    most_links,
    octile,
    scan,
)
from d2kit.nav.geometry import EAST, FIRST_DIAGONAL, NORTH, SOUTH, SQRT2, WEST
from d2kit.nav.heap import pop, push
from d2kit.nav.landmarks import lower_bound, place_goal

# In place of a count of waypoints:
UNREACHABLE, NEEDS_LINKS, NEEDS_HEAP, NEEDS_POINTS = 0, -1, -2, -3
NEARBY = 12  # cells: a goal this near is first sought close by, whatever the size of the map
NEARBY_REACH = 32


@kernel
def search(
    graph: Graph,
    distances: np.ndarray,
    blocks: int,
    points: np.ndarray,
    start_x: int,
    start_y: int,
    goal_x: int,
    goal_y: int,
) -> tuple[int, float, int]:
    """Write a shortest path's waypoints into `points`; give their count, its length, and the work.

    The cells must be connected. The search runs from the goal, so that parents lead forwards.
    """
    cells, nodes = graph.cells, graph.nodes
    graph.tally[0]["search"] += 1
    last, expanded = NO_NODE, 0
    if not _is_direct(cells, start_x, start_y, goal_x, goal_y):
        nearby = max(abs(goal_x - start_x), abs(goal_y - start_y)) <= NEARBY
        for reach in (NEARBY_REACH, UNLIMITED):
            if last == NO_NODE and (nearby or reach == UNLIMITED):
                usable = blocks if reach == UNLIMITED else 0  # they need all of the goal's links
                last, work = _explore(
                    graph, distances, usable, reach, goal_x, goal_y, start_x, start_y
                )
                expanded += work
        if last <= NO_NODE:
            return last, np.inf, expanded
    count, length = _write_waypoints(nodes, last, points, start_x, start_y, goal_x, goal_y)
    return count, length, expanded


@kernel
def search_many(
    graph: Graph,
    distances: np.ndarray,
    blocks: int,
    queries: np.ndarray,
    wanted: np.ndarray,
    lengths: np.ndarray,
    expanded: np.ndarray,
    counts: np.ndarray,
    points: np.ndarray,
) -> tuple[int, int, int]:
    """Answer the `wanted` rows of `queries`; give the rows and points done, and what was lacking."""
    written = 0
    for done, row in enumerate(wanted):
        start_x, start_y, goal_x, goal_y = queries[row]
        count, lengths[row], expanded[row] = search(
            graph, distances, blocks, points[written:], start_x, start_y, goal_x, goal_y
        )
        if count < 0:
            return done, written, count
        counts[row] = count
        written += count
    return len(wanted), written, 0


@inline_kernel
def _is_direct(cells: np.ndarray, x: int, y: int, goal_x: int, goal_y: int) -> bool:
    """Whether going diagonally and then straight meets no wall."""
    step_x, across = (1, EAST) if goal_x > x else (-1, WEST)
    step_y, down = (1, SOUTH) if goal_y > y else (-1, NORTH)
    diagonal = FIRST_DIAGONAL + (across if step_x == step_y else down)
    while x != goal_x and y != goal_y:
        if not cells[y, x]["moves"] >> diagonal & 1:
            return False
        x, y = x + step_x, y + step_y
    move, step_x, step_y = (across, step_x, 0) if x != goal_x else (down, 0, step_y)
    remaining = abs(goal_x - x) + abs(goal_y - y)
    while remaining > 0:
        steps = (cells[y, x]["runs"][move] + 1) >> 1
        if steps == 0:
            return False
        x, y, remaining = x + steps * step_x, y + steps * step_y, remaining - steps
    return True


@inline_kernel
def _attach(cells: np.ndarray, x: int, y: int, reach: int, links: np.ndarray, end: int) -> int:
    """Like `scan`, but a cell that is a node is linked to just itself."""
    if not cells[y, x]["corners"]:
        return scan(cells, x, y, reach, links, end)
    links[end]["node"], links[end]["length"], links[end]["moves"] = cells[y, x]["node"], 0, 0
    return end + 1


@kernel
def _explore(
    graph: Graph,
    distances: np.ndarray,
    blocks: int,
    reach: int,
    x: int,
    y: int,
    goal_x: int,
    goal_y: int,
) -> tuple[int, int]:
    """The last node of a shortest path no longer than `reach` steps, and the nodes expanded."""
    cells, nodes, links, heap, tallies = graph
    tally = tallies[0]
    spare = tally["links"]
    if spare + most_links(cells) > len(links):
        return NEEDS_LINKS, 0
    this_search = tally["search"] = tally["search"] + 1
    end = _attach(cells, goal_x, goal_y, reach, links, spare)
    place_goal(distances, blocks, links, spare, end)
    for link in range(spare, end):
        node = nodes[links[link]["node"]]
        node["seen_in"], node["sees_goal"], node["expanded"] = this_search, True, False
        node["travelled"], node["estimate"] = UNLIMITED * UNLIMITED, links[link]["length"]

    current, travelled, onward = NO_NODE, 0, 0xFF
    first, end = spare, _attach(cells, x, y, reach, links, spare)
    size = expanded = 0
    while True:
        if size + end - first > len(heap):
            return NEEDS_HEAP, 0
        for link in range(first, end):
            if links[link]["moves"] & ~onward:
                continue
            index, through = links[link]["node"], travelled + links[link]["length"]
            node = nodes[index]
            if node["seen_in"] != this_search:
                node["seen_in"], node["sees_goal"], node["expanded"] = this_search, False, False
                direct = octile(goal_x - node["x"], goal_y - node["y"])
                node["estimate"] = max(direct, lower_bound(distances, blocks, index))
            elif through >= node["travelled"]:
                continue
            node["travelled"], node["parent"] = through, current
            node["arrival"] = links[link]["moves"]
            push(heap, size, through + node["estimate"], index)
            size += 1
        while size and nodes[heap[0]["item"]]["expanded"]:
            pop(heap, size)
            size -= 1
        if not size or heap[0]["key"] > reach * STRAIGHT:
            return NO_NODE, expanded
        current = pop(heap, size)
        size -= 1
        expanded += 1
        node = nodes[current]
        node["expanded"] = True
        if node["sees_goal"]:
            return current, expanded
        if not link_up(cells, links, tally, node):
            return NEEDS_LINKS, 0
        first, end, travelled = node["first_link"], node["end_link"], node["travelled"]
        onward = ONWARD[node["arrival"], node["corners"]]


@inline_kernel
def _write_waypoints(
    nodes: np.ndarray, index: int, points: np.ndarray, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, float]:
    """Walk from node to parent. Between nodes any order of steps is clear, so keep the heading."""
    count = straights = diagonals = heading_x = heading_y = 0
    while x != goal_x or y != goal_y:
        if count + 1 >= len(points):
            return NEEDS_POINTS, np.inf
        dx, dy = goal_x - x, goal_y - y
        if index != NO_NODE:
            dx, dy = nodes[index]["x"] - x, nodes[index]["y"] - y
            if dx == dy == 0:
                index = nodes[index]["parent"]
                continue
        step_x, step_y = np.sign(dx), np.sign(dy)
        straight_x, straight_y = (step_x, 0) if abs(dx) > abs(dy) else (0, step_y)
        slanting, straight = min(abs(dx), abs(dy)), abs(abs(dx) - abs(dy))
        if straight and (not slanting or (straight_x == heading_x and straight_y == heading_y)):
            step_x, step_y, steps = straight_x, straight_y, straight
            straights += steps
        else:
            steps = slanting
            diagonals += steps
        if step_x != heading_x or step_y != heading_y:
            points[count, 0], points[count, 1] = x, y
            count += 1
        x, y, heading_x, heading_y = x + steps * step_x, y + steps * step_y, step_x, step_y
    if count >= len(points):
        return NEEDS_POINTS, np.inf
    points[count, 0], points[count, 1] = x, y
    return count + 1, straights + diagonals * SQRT2
