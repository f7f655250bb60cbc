"""The `jps` finder: keeps the graph of jump points, its landmarks and its working memory."""

import numpy as np

from d2kit.nav.components import Components
from d2kit.nav.corners import LINK, NO_NODE, NODE, TALLY, UNLIMITED, Graph
from d2kit.nav.finder import Finder
from d2kit.nav.geometry import CORNERS, Window
from d2kit.nav.heap import ENTRY
from d2kit.nav.jump_search import (
    NEEDS_HEAP,
    NEEDS_LINKS,
    UNREACHABLE,
    Workspace,
    search,
    search_many,
)
from d2kit.nav.landmarks import FARTHEST, Survey
from d2kit.nav.lanes import empty_lanes, mend_lanes
from d2kit.nav.lean import undispatched
from d2kit.nav.mending import mend_distances
from d2kit.nav.paths import COORDINATE, Path, Paths, Trace

# Room to start with. Each array grows when a kernel runs out of it.
LINKS_PER_CELL = 4
SPARE_NODES = 1024
HEAP_ENTRIES = 4096
POINTS = 32_768

MOST_CELLS_MENDED = 2048  # an edit that reaches farther costs the landmarks

# After an edit, searches pay towards new landmarks, once they have expanded as many nodes as there
# are: until then, another edit would make it a waste.
SURVEY_RATE = 16  # nodes visited for each one expanded
LONGEST_SURVEY = 15_000
QUERIES_BETWEEN_SURVEYS = 2


class JumpPointFinder(Finder):
    def __init__(
        self, moves: np.ndarray, components: Components, step_cost: float, landmarks: bool
    ) -> None:
        self._moves = moves
        self._step_cost = step_cost
        self._wants_landmarks = landmarks
        graph = Graph(
            empty_lanes(*moves.shape),
            np.zeros(moves.shape, np.int32),
            np.zeros(SPARE_NODES, NODE),
            np.empty(LINKS_PER_CELL * moves.size, LINK),
            np.ones(1, TALLY),
        )
        heap, points = np.empty(HEAP_ENTRIES, ENTRY), np.empty((POINTS, 2), COORDINATE)
        labels, distances = (components.piece_at, components.label_of), np.zeros((1, 0), np.int32)
        self._work = Workspace(graph, *labels, distances, heap, points)
        self._search = undispatched(search, self._work, 0, 0, 0, 0, 0, 0)
        self._landmarks = 0  # how many columns of the distances are in use
        if landmarks:
            self._queue = np.empty((MOST_CELLS_MENDED, 2), np.int64)
            self._mend = undispatched(mend_distances, graph, distances, 0, self._queue, 0, 0, 0, 0)
        self.update([Window.whole(moves)])

    def update(self, windows: list[Window]) -> None:
        for window in windows:
            mend_lanes(self._work.graph.lanes, self._moves, *window)
            self._place_nodes(window)
        tally = self._work.graph.tally[0]
        tally["edition"], tally["links"] = tally["edition"] + 1, 0
        self._survey: Survey | None = None
        self._surveying, self._patience = self._wants_landmarks, int(tally["nodes"])
        graph, distances = self._work.graph, self._work.distances
        for window in windows:
            if self._landmarks and not self._mend(
                graph, distances, self._landmarks, self._queue, *window
            ):
                self._landmarks = 0

    def prepare(self) -> None:
        while self._surveying:
            self._advance_survey(UNLIMITED)

    def find(
        self, start_x: int, start_y: int, goal_x: int, goal_y: int, repeatably: bool = False
    ) -> Path | None:
        work, landmarks = self._work, 0 if repeatably else self._landmarks
        count, length, expanded = self._search(work, landmarks, 0, start_x, start_y, goal_x, goal_y)
        if count == UNREACHABLE:
            return None
        if count < 0:
            self._make_room(count)
            return self.find(start_x, start_y, goal_x, goal_y, repeatably)
        if self._surveying and not repeatably:
            self._pay_for_landmarks(expanded, LONGEST_SURVEY)
        return Path(length * self._step_cost, work.points[:count].tobytes(), expanded)

    def find_repeatably(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        return self.find(start_x, start_y, goal_x, goal_y, repeatably=True)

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
            rows = slice(done, done + QUERIES_BETWEEN_SURVEYS if self._surveying else None)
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
                self._make_room(counts[done])
            elif self._surveying:
                self._pay_for_landmarks(int(expanded[done - answered : done].sum()), UNLIMITED)
        offsets = np.concatenate([[0], counts.cumsum()])
        return Paths(lengths * self._step_cost, expanded, offsets, np.concatenate(points))

    def _place_nodes(self, window: Window) -> None:
        """A cell keeps its node once it has one, in case it becomes a corner again."""
        graph = self._work.graph
        corners, node_at = CORNERS[self._moves[window.slices]], graph.node_at[window.slices]
        rows, columns = np.nonzero((corners != 0) & (node_at == NO_NODE))
        used = int(graph.tally["nodes"][0])
        needed = graph.tally["nodes"] = used + len(rows)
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

    def _pay_for_landmarks(self, expanded: int, most: int) -> None:
        self._patience -= expanded
        if self._patience < 0 < expanded:
            self._advance_survey(min(SURVEY_RATE * expanded, most))

    def _advance_survey(self, budget: int) -> None:
        survey = self._survey = self._survey or Survey(self._work.graph)
        if not survey.advance(self._work.graph, budget):
            self._make_room(NEEDS_LINKS)
        is_complete = survey.ready == survey.distances.shape[1]
        if is_complete or survey.ready >= self._landmarks:
            self._work = self._work._replace(distances=survey.distances)
            self._landmarks = survey.ready
        if is_complete:
            self._survey, self._surveying = None, False

    def _make_room(self, lack: int) -> None:
        work = self._work
        if lack == NEEDS_LINKS:
            links = _grown(work.graph.links, 2 * len(work.graph.links))
            self._work = work._replace(graph=work.graph._replace(links=links))
        elif lack == NEEDS_HEAP:
            self._work = work._replace(heap=np.empty(4 * len(work.heap), ENTRY))
        else:
            self._work = work._replace(points=np.empty((4 * len(work.points), 2), COORDINATE))


def _grown(records: np.ndarray, length: int) -> np.ndarray:
    grown = np.zeros(length, records.dtype)
    grown.view(np.uint8)[: records.nbytes] = records.view(np.uint8)
    return grown
