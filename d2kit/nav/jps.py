"""The `jps` finder, which owns the subgoal graph, its landmarks and the search's memory."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from d2kit.nav.components import Components
from d2kit.nav.finder import Finder
from d2kit.nav.geometry import CORNERS, Window
from d2kit.nav.graph_updates import forget_edges, place_nodes
from d2kit.nav.heap import ENTRY
from d2kit.nav.jump_paths import UNREACHABLE, PathWorkspace, find_path, find_paths
from d2kit.nav.jump_search import ARRIVAL, NEEDS_EDGES, NEEDS_QUEUES, Workspace, search
from d2kit.nav.jump_table import empty_jumps, update_jumps
from d2kit.nav.landmark_updates import update_distances
from d2kit.nav.landmarks import LandmarkBuilder
from d2kit.nav.numba_helpers import aligned_zeros, compile_direct
from d2kit.nav.paths import COORDINATE, Path, Paths, Trace
from d2kit.nav.subgoal_graph import COUNTERS, EDGE, NO_NODE, NODE, UNLIMITED, Graph

# Room to start with. Each array grows when a kernel runs out of it.
EDGES_PER_CELL = 4
SPARE_NODES = 1024
QUEUE_ENTRIES = 4096
POINTS = 16_384
NO_DISTANCES = np.zeros((1, 0), np.int32)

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
        super().__init__(moves, components)
        self._step_cost = step_cost
        self._wants_landmarks = landmarks
        corners = int(np.count_nonzero(CORNERS[moves]))
        graph = Graph(
            empty_jumps(*moves.shape),
            np.zeros(moves.shape, np.int32),
            aligned_zeros(NODE, corners + corners // 16 + SPARE_NODES),
            np.empty(EDGES_PER_CELL * moves.size, EDGE),
            np.zeros(1, COUNTERS),
        )
        graph.counters["nodes"] = NO_NODE + 1
        self._use(Workspace(graph, NO_DISTANCES, *_queues(QUEUE_ENTRIES)), POINTS)
        self._search = compile_direct(search, self._work, 0, self._cells, 0, 0, 0, 0)
        self._landmarks = 0  # how many columns of the distances are in use
        self._queue = np.empty((MAX_UPDATED_CELLS, 2), np.int64)
        self.update([Window.whole(moves)])

    def update(self, windows: list[Window]) -> None:
        for window in windows:
            update_jumps(self._work.graph.jumps, self._moves, *window)
            while not place_nodes(self._work.graph, self._moves, self._work.distances, *window):
                graph = self._work.graph
                graph = graph._replace(nodes=_grown(graph.nodes, 2 * len(graph.nodes)))
                self._use(self._work._replace(graph=graph))
                self._landmarks = 0
        graph, distances = self._work.graph, self._work.distances
        if not all(one.size <= MAX_UPDATED_CELLS and forget_edges(graph, *one) for one in windows):
            self._forget_all_edges()
        self._builder: LandmarkBuilder | None = None
        self._building, self._delay = self._wants_landmarks, graph.counters["nodes"].item()
        for window in windows:
            if self._landmarks and not update_distances(
                graph, distances, self._landmarks, self._queue, *window
            ):
                self._landmarks = 0

    def prepare(self) -> None:
        while self._building:
            self._advance_build(UNLIMITED)

    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        work = self._path_work
        count, length, expanded = self._find_path(
            work, self._landmarks, 0, start_x, start_y, goal_x, goal_y
        )
        if count == UNREACHABLE:
            return None
        if count < 0:
            self._grow(count)
            return self.find(start_x, start_y, goal_x, goal_y)
        if self._building:
            self._build_after_query(expanded, MAX_BUILD_SLICE)
        return Path(length * self._step_cost, work.points[:count].tobytes(), expanded)

    def pivots(
        self, start_x: int, start_y: int, goal_x: int, goal_y: int
    ) -> tuple[np.ndarray, int]:
        cells = self._cells
        count, expanded = self._search(
            self._work, self._landmarks, cells, start_x, start_y, goal_x, goal_y
        )
        if count < 0:
            self._grow(count)
            return self.pivots(start_x, start_y, goal_x, goal_y)
        if self._building:
            self._build_after_query(expanded, MAX_BUILD_SLICE)
        return cells, count

    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        nodes = self._work.graph.nodes
        nodes["expanded_in"] = 0
        path = self.find(start_x, start_y, goal_x, goal_y)
        cells = np.column_stack([nodes["x"], nodes["y"]])
        return Trace(path, cells[nodes["expanded_in"] != 0], cells[nodes["corners"] != 0])

    def find_many(self, queries: np.ndarray) -> Paths:
        lengths, (counts, expanded) = np.empty(len(queries)), np.empty((2, len(queries)), np.int64)
        points, done = [self._path_work.points[:0]], 0
        while done < len(queries):
            rows = slice(done, done + QUERIES_PER_SLICE if self._building else None)
            answered, written = find_paths(
                self._path_work,
                self._landmarks,
                queries[rows],
                counts[rows],
                lengths[rows],
                expanded[rows],
            )
            points.append(self._path_work.points[:written].copy())
            done += answered
            if not answered:
                self._grow(counts[done])
            elif self._building:
                self._build_after_query(int(expanded[done - answered : done].sum()), UNLIMITED)
        offsets = np.concatenate([[0], counts.cumsum()])
        return Paths(lengths * self._step_cost, expanded, offsets, np.concatenate(points))

    @cached_property
    def _find_path(self) -> Callable[..., Any]:
        """A game asks only for routes, and so never waits for this to compile."""
        return compile_direct(find_path, self._path_work, 0, 0, 0, 0, 0, 0)

    def _use(self, work: Workspace, points: int = 0) -> None:
        """Take these arrays for searching, and new ones for the results if they are to grow."""
        if points:
            self._cells, self._points = np.empty((2, points, 2), COORDINATE)
        labels = self._components.local_at, self._components.label_of
        self._work, self._path_work = work, PathWorkspace(work, *labels, self._cells, self._points)

    def _forget_all_edges(self) -> None:
        graph = self._work.graph
        graph.nodes["has_edges"] = graph.nodes["edge_count"] = 0
        graph.counters["edges"] = graph.counters["stale_edges"] = 0
        self._builder = None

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
            self._use(self._work._replace(distances=builder.distances))
            self._landmarks = builder.ready
        if is_complete:
            self._builder, self._building = None, False

    def _grow(self, status: int) -> None:
        work, graph = self._work, self._work.graph
        if status == NEEDS_EDGES and 2 * graph.counters["stale_edges"].item() > len(graph.edges):
            self._forget_all_edges()
        elif status == NEEDS_EDGES:
            graph = graph._replace(edges=_grown(graph.edges, 2 * len(graph.edges)))
            self._use(work._replace(graph=graph))
        elif status == NEEDS_QUEUES:
            self._use(Workspace(graph, work.distances, *_queues(4 * len(work.heap))))
        else:
            self._use(work, points=4 * len(self._points))


def _queues(length: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    return np.empty(length, ENTRY), np.empty(length, np.uint32), np.empty(length, ARRIVAL)


def _grown(records: np.ndarray, length: int) -> np.ndarray:
    grown = aligned_zeros(records.dtype, length)
    grown.view(np.uint8)[: records.nbytes] = records.view(np.uint8)
    return grown
