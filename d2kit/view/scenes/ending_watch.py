"""Notices the end of a run, and opens the screen that tells of it."""

from typing import TYPE_CHECKING

from d2kit.core import Origin
from d2kit.engine.api import Run, RunSummary
from d2kit.view.plugins import call_view_hooks

if TYPE_CHECKING:
    from d2kit.view.scenes.play import PlayScene

ENDING_SECONDS, HERO_VICTORY_SECONDS = 1.0, 4.0
"""How long play goes on after the end of a run, before the screen that tells of it."""


class EndingWatch:
    def __init__(self, play: "PlayScene") -> None:
        self._outcome = play.world.state(Run).outcome
        self._is_victory_due, self._seconds_over = False, 0.0

    def update(self, play: "PlayScene", seconds: float) -> None:
        app, world = play.app, play.world
        outcome, content = world.state(Run).outcome, world.content
        if outcome != self._outcome:  # A won run may go on, and be won again or lost.
            play.result = None if outcome == "running" else RunSummary.of(world, play.player)
            self._outcome, self._seconds_over = outcome, 0.0
            self._is_victory_due = outcome == "won" and play.session.is_over
        if not play.is_on_top or play.session.is_replay or play.last_tick is not None:
            return
        self._seconds_over += seconds * (outcome != "running")
        if play.result and self._is_victory_due:
            if self._seconds_over >= (HERO_VICTORY_SECONDS if play.result.hero else ENDING_SECONDS):
                self._is_victory_due = False
                app.open("victory", play, play.result)
        elif screen := next(filter(None, call_view_hooks(content, "ending-screen", play)), ""):
            app.open(screen, play)
        elif outcome == "lost" and self._seconds_over >= ENDING_SECONDS:
            app.open("defeat", play)
        elif outcome == "won" and not (play.result or play.hero[Origin].prefab):
            app.open("victory", play)  # A won run was loaded, and has no hero to go on with.
