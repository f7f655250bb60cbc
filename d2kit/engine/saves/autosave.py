"""Keeping a profile's save up to date while its run is played."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from d2kit.core import ticks
from d2kit.engine.saves.document import Capture
from d2kit.engine.saves.profiles import Profile
from d2kit.engine.saves.scores import ScoreTable
from d2kit.engine.saves.summary import RunSummary
from d2kit.engine.session import Session
from d2kit.errors import D2KitError

AUTOSAVE_SECONDS = 60
WORK_SECONDS, REST_SECONDS = 0.0005, 0.002


class Autosave:
    """Saves on a timer, and after a change of area, a death or the end of the run.

    Play stops only for a quick copy. A thread does the rest, in short spells: while it works it
    holds the interpreter, which a frame would otherwise wait for after each call to OpenGL.
    """

    def __init__(self, profile: Profile, session: Session, at_once: bool = False) -> None:
        """`profile` must be claimed. `close` releases it."""
        self.profile, self._session = profile, session
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._writing: list[Future[None]] = []
        self._saved_tick, self._saved_milestone = session.world.tick, self._milestone()
        self._written_tick = -1
        self._is_urgent = self._has_ended_for_good = False
        self._rested_at = 0.0
        session.is_saved = True
        if at_once:
            self._begin(is_urgent=False)

    def update(self) -> list[D2KitError]:
        """Save if that is due, and return the errors since the last call. Call it between ticks."""
        milestone, played = self._milestone(), self._session.world.tick - self._saved_tick
        # Less than no time has been played once a run goes on from an earlier tick.
        is_due = milestone != self._saved_milestone or played not in range(ticks(AUTOSAVE_SECONDS))
        if is_due and not self._session.is_in_past:
            self._begin(is_urgent=milestone[1:] != self._saved_milestone[1:])
        errors = []
        while self._writing and self._writing[0].done():
            try:
                self._writing.pop(0).result()
            except D2KitError as error:
                errors.append(error)
        return errors

    def save(self) -> None:
        """Save now, and wait for it. Raises `D2KitError`."""
        self._session.return_to_present()
        if self._session.world.tick != self._written_tick:
            self._begin(is_urgent=True)
            last, self._writing = self._writing[-1], []
            last.result()

    def finish(self) -> None:
        """Wait for what is being written. Nothing can be saved afterwards."""
        self._is_urgent = True
        self._worker.shutdown()

    def close(self) -> None:
        self.finish()
        self.profile.release()
        if self._has_ended_for_good:
            with suppress(D2KitError):
                self.profile.delete()

    def _milestone(self) -> tuple[str, float, str]:
        about = RunSummary.of(self._session.world)
        return about.area, about.tallies.get("deaths", 0), about.outcome

    def _begin(self, is_urgent: bool) -> None:
        capture = Capture(self._session)
        self._saved_tick, self._saved_milestone = capture.about.ticks, self._milestone()
        self._is_urgent = is_urgent or (self._is_urgent and bool(self._writing))
        self._writing.append(self._worker.submit(self._write, capture))

    def _write(self, capture: Capture) -> None:
        scores = ScoreTable(self.profile.folder.parent, self._session.world.content)
        scores.record(self.profile.folder.name, capture.about)
        self.profile.write(capture.document(self._rest), self._rest)
        self._written_tick = capture.about.ticks
        # A finished run with no hero to keep has nothing left but its score.
        self._has_ended_for_good = capture.about.outcome != "running" and not capture.about.hero

    def _rest(self) -> None:
        if not self._is_urgent and time.perf_counter() - self._rested_at > WORK_SECONDS:
            time.sleep(REST_SECONDS)
            self._rested_at = time.perf_counter()
