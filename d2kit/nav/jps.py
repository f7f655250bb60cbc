"""The `jps` finder: keeps the graph of jump points, its landmarks and its working memory."""

import numpy as np

from d2kit.nav.corners import LINK, NODE, UNLIMITED, Graph, most_links, write_cells
from d2kit.nav.finder import Finder
from d2kit.nav.geometry import CORNERS, Window
from d2kit.nav.heap import ENTRY
from d2kit.nav.jump_search import NEEDS_HEAP, NEEDS_LINKS, search, search_many
from d2kit.nav.landmarks import Survey
from d2kit.nav.paths import Path, Paths, Trace

# Room to start with. Each array grows when a kernel runs out of it.
LINKS_PER_NODE = 10
SPARE_NODES = 1024
HEAP_ENTRIES = 4096
POINTS = 4096

# A search without landmarks pays towards new ones, in nodes settled for each that it expanded.
SURVEY_RATE = 8
LONGEST_SURVEY = 20_000
QUERIES_BETWEEN_SURVEYS = 2
NO_DISTANCES = np.zeros((1, 0), np.int32)


class JumpPointFinder(Finder):
    def __init__(self, moves: np.ndarray, step_cost: float, landmarks: bool) -> None:
        self._moves = moves
        self._step_cost = step_cost
        self._wants_landmarks = landmarks
        self._graph = Graph.empty(moves.shape)
        self._points = np.empty((POINTS, 2), np.int32)
        self.update(Window.whole(moves))
        room = LINKS_PER_NODE * len(self._graph.nodes) + most_links(self._graph.cells)
        self._graph = self._graph._replace(
            links=np.empty(room, LINK), heap=np.empty(HEAP_ENTRIES, ENTRY)
        )

    def update(self, window: Window) -> None:
        moves = np.ascontiguousarray(self._moves[window.slices])
        corners = CORNERS[moves]
        used = int(self._graph.tally["nodes"][0])
        needed = used + np.count_nonzero(corners)
        if needed > len(self._graph.nodes):
            nodes = np.zeros(needed + needed // 16 + SPARE_NODES, NODE)
            nodes[:used] = self._graph.nodes[:used]
            self._graph = self._graph._replace(nodes=nodes)
        write_cells(self._graph, moves, corners, window.left, window.top)
        self._survey: Survey | None = None
        self._surveying = self._wants_landmarks
        self._distances, self._blocks = NO_DISTANCES, 0

    def prepare(self) -> None:
        while self._surveying:
            self._advance_survey(UNLIMITED)

    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path:
        path = self._find(self._blocks, start_x, start_y, goal_x, goal_y)
        if self._surveying and path.expanded:
            self._advance_survey(min(SURVEY_RATE * path.expanded, LONGEST_SURVEY))
        return path

    def find_repeatably(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path:
        return self._find(0, start_x, start_y, goal_x, goal_y)

    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        path = self._find(self._blocks, start_x, start_y, goal_x, goal_y)
        nodes = self._graph.nodes
        cells = np.column_stack([nodes["x"], nodes["y"]])
        expanded = nodes["expanded"] & (nodes["seen_in"] == self._graph.tally["search"])
        return Trace(path, cells[expanded], cells[nodes["corners"] != 0])

    def find_many(self, queries: np.ndarray, connected: np.ndarray) -> Paths:
        lengths = np.full(len(queries), np.inf)
        expanded, counts = np.zeros((2, len(queries)), np.int64)
        wanted, points = np.flatnonzero(connected), [self._points[:0]]
        while len(wanted):
            rows = wanted[:QUERIES_BETWEEN_SURVEYS] if self._surveying else wanted
            landmarks, answers = (self._distances, self._blocks), (lengths, expanded, counts)
            done, written, lack = search_many(
                self._graph, *landmarks, queries, rows, *answers, self._points
            )
            points.append(self._points[:written].copy())
            wanted = wanted[done:]
            if lack and not done:
                self._make_room(lack)
            if self._surveying:
                self._advance_survey(SURVEY_RATE * int(expanded[rows[:done]].sum()))
        offsets = np.concatenate([[0], counts.cumsum()])
        return Paths(lengths * self._step_cost, expanded, offsets, np.concatenate(points))

    def _find(self, blocks: int, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path:
        while True:
            count, length, expanded = search(
                self._graph, self._distances, blocks, self._points, start_x, start_y, goal_x, goal_y
            )
            if count >= 0:
                return Path(length * self._step_cost, self._points[:count].copy(), expanded)
            self._make_room(count)

    def _advance_survey(self, budget: int) -> None:
        survey = self._survey = self._survey or Survey(self._graph)
        if not survey.advance(self._graph, budget):
            self._make_room(NEEDS_LINKS)
        self._distances, self._blocks = survey.distances, survey.ready_blocks
        if survey.done:
            self._survey, self._surveying = None, False

    def _make_room(self, lack: int) -> None:
        graph = self._graph
        if lack == NEEDS_LINKS:
            links = np.empty(2 * len(graph.links), LINK)
            links.view(np.uint8)[: graph.links.nbytes] = graph.links.view(np.uint8)
            self._graph = graph._replace(links=links)
        elif lack == NEEDS_HEAP:
            self._graph = graph._replace(heap=np.empty(4 * len(graph.heap), ENTRY))
        else:
            self._points = np.empty((4 * len(self._points), 2), np.int32)
