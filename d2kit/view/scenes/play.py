"""The scene in which the game is played."""

import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from d2kit.arpg.combat.health import is_living
from d2kit.core.clock import TICK, FixedStep
from d2kit.core.records import Command
from d2kit.engine.players import Run, hero
from d2kit.engine.recording import Recorder
from d2kit.engine.saves.autosave import Autosave
from d2kit.engine.saves.summary import RunSummary
from d2kit.engine.session import Session
from d2kit.engine.world import ScriptFailed
from d2kit.errors import D2KitError
from d2kit.spatial.maps.level import Areas
from d2kit.view.audio import Soundscape
from d2kit.view.debug import Overlays
from d2kit.view.input.hero import HeroControls
from d2kit.view.scenes.obituary import Obituary
from d2kit.view.scenes.part import Part, each_part, renew_parts
from d2kit.view.scenes.sheet import Choice
from d2kit.view.scenes.stack import Scene
from d2kit.view.stage import Stage
from d2kit.view.widgets import Ui, translatable, translate

if TYPE_CHECKING:
    from d2kit.view.app import App

log = logging.getLogger(__name__)

ZOOM_A_NOTCH = 1.15
FADE_SECONDS = 0.45
TRIUMPH_SECONDS = 4.0
"""How long a winner is left to enjoy it."""


class PlayScene(Scene):
    hides_beneath = True

    def __init__(self, app: "App", session: Session, player: int = 0) -> None:
        super().__init__(app)
        self.session, self.world, self.player = session, session.world, player
        self.hero, self.inputs = hero(self.world, player), app.inputs
        self.world.forgiving = True
        self.clock = FixedStep()
        self.last_tick: int | None = None
        """The program ends when the world gets there."""
        self.autosave: Autosave | None = None
        self.recorder = None if session.is_replay else Recorder(app.game, session)
        self.first_area = ""
        """Where the run began, if a title entry chose that."""
        self.darkness = 1.0
        self.stage = Stage(app.window, self.world, player)
        self.soundscape = Soundscape(app.mixer, self.world, player)
        self.obituary = Obituary(self.world, self.hero)
        self.overlays = Overlays(self.stage)
        is_played = session.bot is None and not session.is_replay
        self.controls = HeroControls(self.stage, app.ui) if is_played else None
        self.parts: dict[str, Part] = {}
        """From the lowest to the highest."""
        self._failures = self.world.subscribe(ScriptFailed, self._note_failure)
        self._halted_by: list[D2KitError] = []
        self._area = self.world.state(Areas).current
        self.has_just_loaded = True
        self._owed_ticks = 0
        self._was_over = session.is_over
        self._victory: RunSummary | None = None
        self._triumph_left = TRIUMPH_SECONDS

    @property
    def errors(self) -> Sequence[D2KitError]:
        return [*self._halted_by, *self.stage.errors]

    @property
    def is_on_top(self) -> bool:
        return self.app.scenes.top is self

    @property
    def is_development(self) -> bool:
        """Whether the game's files are being watched for edits."""
        return self.app.is_watching

    def step(self, ticks: int = 1) -> None:
        """Run this many more ticks at the next update, even if the clock is stopped."""
        self._owed_ticks += ticks

    def leave(self, then: Callable[[], object]) -> None:
        """Save, and go on to something else. If saving fails, the player may stay instead."""
        try:
            self._save()
        except D2KitError as error:
            stay = Choice(translate("Stay"), lambda: None, default=True)
            go = Choice(translate("Leave anyway"), then)
            self.app.open("question", translatable("The game was not saved"), str(error), stay, go)
        else:
            then()

    def restart_sound(self) -> None:
        """Bring back the area's own music."""
        self.soundscape.close()
        self.soundscape = Soundscape(self.app.mixer, self.world, self.player)

    def send(self, command: Command) -> None:
        if not self.session.is_replay:
            self.world.send(command)

    def on_enter(self) -> None:
        self.inputs.take_all()
        renew_parts(self)
        for note in self.session.notes:
            self.app.notify(note)

    def on_cover(self) -> None:
        if self.controls:
            self.controls.let_go()

    def on_pause(self) -> None:
        self.soundscape.pause()

    def on_uncover(self) -> None:
        self.inputs.take_all()

    def on_reload(self) -> None:
        self._halted_by.clear()
        renew_parts(self)

    def on_exit(self) -> None:
        each_part(self, lambda part: part.close())
        if self.autosave is not None:
            try:
                self._save()
            except D2KitError as error:
                log.error("The game was not saved. %s", error)
            finally:
                self.autosave.close()
        for closable in (self._failures, self.obituary, self.soundscape, self.stage):
            closable.close()
        if self.recorder and self.app.record_to:
            try:
                self.recorder.write(self.app.record_to)
            except D2KitError as error:
                log.error("%s", error)

    def update(self, seconds: float) -> None:
        if self.has_just_loaded:  # The time that loading took is not play's to make up.
            self.has_just_loaded, seconds = False, 0.0
        if self.is_on_top and self.inputs.has_acted and self.world.commands and self.clock.speed:
            # Frames may come faster than ticks, and a click must find what the last one did.
            self._tick()
            self._owed_ticks -= 1
        each_part(self, lambda part: part.update(seconds), highest_first=True)
        if self.is_on_top:
            self._take_input()
        due = self.clock.advance(seconds) + self._owed_ticks
        self._owed_ticks = min(due, 0)
        for _ in range(due):
            if not self._tick():
                break
        self._show(seconds)
        for error in self.autosave.update() if self.autosave else ():
            self.app.notify(translate("The game was not saved. {cause}", cause=error))
        self._watch_for_endings(seconds)

    def skip_to(self, last_tick: int) -> None:
        """Play on as fast as can be, unseen, until that tick or the end of the run."""
        self.last_tick = last_tick
        while self.world.tick < last_tick and not (self.session.is_over or self._halted_by):
            each_part(self, lambda part: part.update(TICK), highest_first=True)
            self._tick()
            self._show(TICK)
        self.darkness, self.clock.alpha = 0.0, 0.0

    def draw(self, ui: Ui) -> None:
        self.stage.shake = self.app.settings.screen_shake
        self.stage.draw(self.clock.alpha if self.clock.speed else 1.0)
        if self.darkness > 0:
            ui.fill(ui.bounds, 0, self.darkness)
        each_part(self, lambda part: part.draw(ui))
        ui.finish()
        self.overlays.draw(self.inputs.pointer)

    def _take_input(self) -> None:
        inputs = self.inputs
        if inputs.wheel:
            self.stage.zoom_by(ZOOM_A_NOTCH**inputs.wheel)
        if self.controls:
            self.controls.update()
        self.overlays.take_keys(inputs)
        if inputs.take("pause"):
            self.app.open("pause")

    def _tick(self) -> bool:
        """Whether another may follow in this frame."""
        if self.last_tick is not None and (
            self.world.tick >= self.last_tick or self.session.is_over
        ):
            self.app.quit()
            return False
        if self._halted_by or (self.session.is_replay and self.session.is_over):
            return False
        if self.controls and self.is_on_top:
            self.controls.before_tick()
        with self.app.notices.forgiving(self._halted_by):
            self.session.step()
        return self.world.state(Areas).current == self._area

    def _show(self, seconds: float) -> None:
        shown_seconds = seconds * self.clock.speed
        self.stage.update(shown_seconds)
        self.soundscape.resume()
        self.soundscape.update(seconds)
        self.darkness = max(self.darkness - seconds / FADE_SECONDS, 0)
        if self._area != self.world.state(Areas).current:
            self._area = self.world.state(Areas).current
            self.darkness, self.has_just_loaded = 1.0, True
            self.on_cover()
            if self.recorder and not self.app.record_to:  # A crash needs only the latest stretch.
                self.recorder.restart()

    def _watch_for_endings(self, seconds: float) -> None:
        outcome = self.world.state(Run).outcome
        if outcome == "won" and not self._was_over:
            self._was_over, self._victory = True, RunSummary.of(self.world)
        if not self.is_on_top or self.session.is_replay or self.last_tick is not None:
            return
        if self._victory is not None:
            self._triumph_left -= seconds
            if self._triumph_left <= 0:
                self.app.open("victory", self, self._victory)
                self._victory = None
        elif not is_living(self.hero) and (self.controls or outcome == "lost"):
            self.app.open("death", self)
        elif outcome == "lost":
            self.app.open("defeat", self)

    def _save(self) -> None:
        """A world that a mistake stopped in the middle of a tick is not fit to keep."""
        if self.autosave is not None and not self._halted_by:
            self.autosave.save()

    def _note_failure(self, event: ScriptFailed) -> None:
        self.app.notices.fail(event.error)
