"""Slow, plain answers to hold `d2kit.nav` to."""

import math
from itertools import pairwise, product

import networkx as nx
import numpy as np


def drawn(picture):
    """`#` is a wall."""
    return np.array([[char != "#" for char in row] for row in picture.split()])


def random_walkable(random, largest=24):
    """Noise of any density, as single cells or as blocks, on a grid of any shape."""
    height, width = random.integers(1, largest + 1, 2)
    block = random.choice([1, 1, 2, 3])
    spots = random.random((height, width)) >= random.choice([0.02, 0.1, 0.2, 0.35])
    return spots.repeat(block, axis=0).repeat(block, axis=1)[:height, :width]


def random_cells(random, walkable, count):
    return random.integers(0, walkable.shape[::-1], (count, 2))


def is_legal(passable, x, y, dx, dy):
    height, width = passable.shape
    inside = 0 <= x + dx < width and 0 <= y + dy < height
    return inside and all(passable[b, a] for a in (x, x + dx) for b in (y, y + dy))


def graph_of(passable, costs=None):
    graph = nx.DiGraph()
    for y, x in np.argwhere(passable).tolist():
        graph.add_node((x, y))
        for dx, dy in product((-1, 0, 1), repeat=2):
            if (dx or dy) and is_legal(passable, x, y, dx, dy):
                price = 1 if costs is None else costs[y + dy, x + dx]
                graph.add_edge((x, y), (x + dx, y + dy), weight=math.hypot(dx, dy) * price)
    return graph


def cheapest(graph, start, goal):
    try:
        return nx.bidirectional_dijkstra(graph, tuple(start), tuple(goal))[0]
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return math.inf


def walked_cost(graph, waypoints):
    """Raises if a leg is crooked or a step is not in the graph."""
    cost = 0
    for (x, y), (to_x, to_y) in pairwise(waypoints):
        assert x == to_x or y == to_y or abs(to_x - x) == abs(to_y - y)
        while (x, y) != (to_x, to_y):
            step = x + np.sign(to_x - x), y + np.sign(to_y - y)
            cost += graph[x, y][step]["weight"]
            x, y = step
    return cost


def wall_distances(walkable, points):
    """From each point to the nearest wall's square, or to the map's edge."""
    walls = np.argwhere(~np.pad(walkable, 1))[:, ::-1] - 0.5
    gaps = np.maximum(abs(np.asarray(points, float)[:, None] - walls) - 0.5, 0)
    return np.sqrt((gaps**2).sum(axis=2).min(axis=1))


def passable_for(walkable, radius):
    centres = np.argwhere(np.ones_like(walkable))[:, ::-1] + 0.5
    return walkable & (wall_distances(walkable, centres) >= radius).reshape(walkable.shape)


def points_along(points, spacing=0.05):
    legs = [np.linspace(a, b, int(math.dist(a, b) / spacing) + 2) for a, b in pairwise(points)]
    return np.concatenate(legs)


def length(points):
    return sum(math.dist(a, b) for a, b in pairwise(points))
