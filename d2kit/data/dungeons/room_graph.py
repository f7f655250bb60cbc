"""The graph of rooms: choosing the entrance, locks, keys and loops."""

from itertools import pairwise

import networkx

from d2kit.data.dungeons.layout import Layout, Passage, Room, RoomPlan

SHORTEST_LOOP = 4
"""In rooms. A smaller loop saves no walking."""


def plan_rooms(layout: Layout) -> RoomPlan | None:
    """Plan a layout's locks and loops. Return None if its set pieces and locks do not fit."""
    graph = networkx.Graph()
    graph.add_nodes_from(layout.rooms)
    for passage in layout.passages:
        _join(graph, passage)
    entrance = _farthest(graph, _farthest(graph, layout.rooms[0]))
    way = networkx.shortest_path(graph, entrance, _farthest(graph, entrance))
    if layout.unplaced or sum(room.is_plain for room in way) < len(layout.dungeon.keys) + 2:
        return None
    _lock(graph, way, layout.dungeon.keys)
    _add_loops(graph, layout)
    while stubs := [room for room in graph if room.is_junction and graph.degree[room] == 1]:
        graph.remove_nodes_from(stubs)
    for room in graph:
        room.is_dead_end = graph.degree[room] == 1
    passages = [each for each in layout.passages if each.start in graph and each.end in graph]
    door_chance = layout.dungeon.door_chance if layout.dungeon.doors else 0
    for passage in passages:
        joins_rooms = not passage.end.is_junction
        passage.has_door |= joins_rooms and layout.stream.chance(door_chance)
    key_rooms = _key_rooms(graph, way, len(layout.dungeon.keys))
    return RoomPlan(layout.dungeon.size, list(graph), passages, entrance, key_rooms)


def _join(graph: networkx.Graph, passage: Passage) -> None:
    (x0, y0), (x1, y1) = passage.start.box.centre, passage.end.box.centre
    graph.add_edge(passage.start, passage.end, passage=passage, weight=abs(x1 - x0) + abs(y1 - y0))


def _farthest(graph: networkx.Graph, source: Room) -> Room:
    distances = networkx.single_source_dijkstra_path_length(graph, source)
    return max((room for room in graph if room.is_plain), key=distances.__getitem__)


def _lock(tree: networkx.Graph, way: list[Room], keys: tuple[str, ...]) -> None:
    """Lock doors evenly along the way. In a tree, each cuts off all that lies behind it."""
    steps = [(near, far) for near, far in pairwise(way) if far.is_plain]
    for number, key in enumerate(keys, 1):
        near, far = steps[number * len(steps) // (len(keys) + 1)]
        passage = tree.edges[near, far]["passage"]
        passage.start, passage.end, passage.has_door, passage.key = near, far, True, key
    for near, far in networkx.bfs_edges(tree, way[0]):
        far.zone = near.zone + bool(tree.edges[near, far]["passage"].key)


def _add_loops(graph: networkx.Graph, layout: Layout) -> None:
    """Dig short cuts, only within a zone, so that no loop bypasses a lock."""
    for passage in layout.short_cuts():
        ends = passage.start, passage.end
        if ends[0].zone != ends[1].zone or not layout.stream.chance(layout.dungeon.loops):
            continue
        if len(networkx.shortest_path(graph, *ends)) >= SHORTEST_LOOP:
            layout.dig(passage)
            _join(graph, passage)


def _key_rooms(graph: networkx.Graph, way: list[Room], count: int) -> list[Room]:
    """Pick each zone's key room: the one farthest from the direct way."""
    detours = networkx.multi_source_dijkstra_path_length(graph, way)
    return [
        max(
            (room for room in graph if room.is_plain and room.zone == zone),
            key=lambda room: (detours[room], room is not way[0]),
        )
        for zone in range(count)
    ]
