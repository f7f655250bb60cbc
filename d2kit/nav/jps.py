"""The `jps` finder, which owns the subgoal graph, its landmarks and the search's memory."""

import numpy as np

from d2kit.nav.components import Components
from d2kit.nav.finder import Finder
from d2kit.nav.geometry import CORNERS, Window
from d2kit.nav.heap import ENTRY
from d2kit.nav.jump_search import (
    NEEDS_EDGES,
    NEEDS_HEAP,
    UNREACHABLE,
    Workspace,
    search,
    search_many,
)
from d2kit.nav.jump_table import empty_jumps, update_jumps
from d2kit.nav.landmark_updates import update_distances
from d2kit.nav.landmarks import FARTHEST, LandmarkBuilder
from d2kit.nav.numba_helpers import compile_direct
from d2kit.nav.paths import COORDINATE, Path, Paths, Trace
from d2kit.nav.subgoal_graph import COUNTERS, EDGE, NO_NODE, NODE, UNLIMITED, Graph

# Room to start with. Each array grows when a kernel runs out of it.
EDGES_PER_CELL = 4
SPARE_NODES = 1024
HEAP_ENTRIES = 4096
POINTS = 32_768

MAX_UPDATED_CELLS = 2048  # an edit that affects more cells discards the landmarks

# After an edit, each search rebuilds a slice of the landmarks. That starts once searches have
# expanded as many nodes as the graph has, since another edit would waste the work.
BUILD_RATE = 16  # nodes visited for each one expanded
MAX_BUILD_SLICE = 15_000
QUERIES_PER_SLICE = 2


class JumpPointFinder(Finder):
    def __init__(
        self, moves: np.ndarray, components: Components, step_cost: float, landmarks: bool
    ) -> None:
        self._moves = moves
        self._step_cost = step_cost
        self._wants_landmarks = landmarks
        graph = Graph(
            empty_jumps(*moves.shape),
            np.zeros(moves.shape, np.int32),
            np.zeros(SPARE_NODES, NODE),
            np.empty(EDGES_PER_CELL * moves.size, EDGE),
            np.ones(1, COUNTERS),
        )
        heap, points = np.empty(HEAP_ENTRIES, ENTRY), np.empty((POINTS, 2), COORDINATE)
        labels, distances = (components.local_at, components.label_of), np.zeros((1, 0), np.int32)
        self._work = Workspace(graph, *labels, distances, heap, points)
        self._search = compile_direct(search, self._work, 0, 0, 0, 0, 0, 0)
        self._landmarks = 0  # how many columns of the distances are in use
        if landmarks:
            self._queue = np.empty((MAX_UPDATED_CELLS, 2), np.int64)
            examples = graph, distances, 0, self._queue, 0, 0, 0, 0
            self._update_bounds = compile_direct(update_distances, *examples)
        self.update([Window.whole(moves)])

    def update(self, windows: list[Window]) -> None:
        for window in windows:
            update_jumps(self._work.graph.jumps, self._moves, *window)
            self._place_nodes(window)
        counters = self._work.graph.counters[0]
        counters["version"], counters["edges"] = counters["version"] + 1, 0
        self._builder: LandmarkBuilder | None = None
        self._building, self._delay = self._wants_landmarks, int(counters["nodes"])
        graph, distances = self._work.graph, self._work.distances
        for window in windows:
            if self._landmarks and not self._update_bounds(
                graph, distances, self._landmarks, self._queue, *window
            ):
                self._landmarks = 0

    def prepare(self) -> None:
        while self._building:
            self._advance_build(UNLIMITED)

    def find(
        self, start_x: int, start_y: int, goal_x: int, goal_y: int, stable: bool = False
    ) -> Path | None:
        work, landmarks = self._work, 0 if stable else self._landmarks
        count, length, expanded = self._search(work, landmarks, 0, start_x, start_y, goal_x, goal_y)
        if count == UNREACHABLE:
            return None
        if count < 0:
            self._grow(count)
            return self.find(start_x, start_y, goal_x, goal_y, stable)
        if self._building and not stable:
            self._build_after_query(expanded, MAX_BUILD_SLICE)
        return Path(length * self._step_cost, work.points[:count].tobytes(), expanded)

    def find_stable(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        return self.find(start_x, start_y, goal_x, goal_y, stable=True)

    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        nodes = self._work.graph.nodes
        nodes["expanded"] = False
        path = self.find(start_x, start_y, goal_x, goal_y)
        cells = np.column_stack([nodes["x"], nodes["y"]])
        return Trace(path, cells[nodes["expanded"]], cells[nodes["corners"] != 0])

    def find_many(self, queries: np.ndarray) -> Paths:
        lengths, (counts, expanded) = np.empty(len(queries)), np.empty((2, len(queries)), np.int64)
        points, done = [self._work.points[:0]], 0
        while done < len(queries):
            rows = slice(done, done + QUERIES_PER_SLICE if self._building else None)
            answered, written = search_many(
                self._work,
                self._landmarks,
                queries[rows],
                counts[rows],
                lengths[rows],
                expanded[rows],
            )
            points.append(self._work.points[:written].copy())
            done += answered
            if not answered:
                self._grow(counts[done])
            elif self._building:
                self._build_after_query(int(expanded[done - answered : done].sum()), UNLIMITED)
        offsets = np.concatenate([[0], counts.cumsum()])
        return Paths(lengths * self._step_cost, expanded, offsets, np.concatenate(points))

    def _place_nodes(self, window: Window) -> None:
        """Add nodes at new corners. A cell keeps its node, in case it is a corner again later."""
        graph = self._work.graph
        corners, node_at = CORNERS[self._moves[window.slices]], graph.node_at[window.slices]
        rows, columns = np.nonzero((corners != 0) & (node_at == NO_NODE))
        used = int(graph.counters["nodes"][0])
        needed = graph.counters["nodes"] = used + len(rows)
        if needed > len(graph.nodes):
            graph = graph._replace(nodes=_grown(graph.nodes, needed + needed // 16 + SPARE_NODES))
            self._work, self._landmarks = self._work._replace(graph=graph), 0
        node_at[rows, columns] = np.arange(used, needed)
        graph.nodes["x"][used:needed] = columns + window.left
        graph.nodes["y"][used:needed] = rows + window.top
        has_node = node_at != NO_NODE
        nodes = node_at[has_node]
        if self._landmarks:
            self._work.distances[nodes[graph.nodes["corners"][nodes] == 0]] = FARTHEST
        graph.nodes["corners"][nodes] = corners[has_node]

    def _build_after_query(self, expanded: int, most: int) -> None:
        self._delay -= expanded
        if self._delay < 0 < expanded:
            self._advance_build(min(BUILD_RATE * expanded, most))

    def _advance_build(self, budget: int) -> None:
        builder = self._builder = self._builder or LandmarkBuilder(self._work.graph)
        if not builder.advance(self._work.graph, budget):
            self._grow(NEEDS_EDGES)
        is_complete = builder.ready == builder.distances.shape[1]
        if is_complete or builder.ready >= self._landmarks:
            self._work = self._work._replace(distances=builder.distances)
            self._landmarks = builder.ready
        if is_complete:
            self._builder, self._building = None, False

    def _grow(self, status: int) -> None:
        work = self._work
        if status == NEEDS_EDGES:
            edges = _grown(work.graph.edges, 2 * len(work.graph.edges))
            self._work = work._replace(graph=work.graph._replace(edges=edges))
        elif status == NEEDS_HEAP:
            self._work = work._replace(heap=np.empty(4 * len(work.heap), ENTRY))
        else:
            self._work = work._replace(points=np.empty((4 * len(work.points), 2), COORDINATE))


def _grown(records: np.ndarray, length: int) -> np.ndarray:
    grown = np.zeros(length, records.dtype)
    grown.view(np.uint8)[: records.nbytes] = records.view(np.uint8)
    return grown
