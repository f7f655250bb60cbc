"""The scene in which the game is played, for the players at this screen."""

import logging
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import cached_property
from typing import Any, cast

from d2kit.core import TICK, Command
from d2kit.data.theme import PAD
from d2kit.engine.api import Plugin, Recorder, RunSummary, Session, hero
from d2kit.engine.run import Player
from d2kit.engine.saves.autosave import Autosave
from d2kit.engine.world import ScriptFailed
from d2kit.errors import D2KitError
from d2kit.spatial.maps.level import current_level
from d2kit.view.app import App, Scene, first_to_play
from d2kit.view.audio import Soundscape
from d2kit.view.debug.overlays import Overlays
from d2kit.view.scenes.couch import Couch, Seat
from d2kit.view.scenes.ending_watch import EndingWatch
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.sheet import Choice
from d2kit.view.stage import Stage
from d2kit.view.widgets import Ui, translatable, translate

plugin = Plugin("play")

log = logging.getLogger(__name__)

ZOOM_A_NOTCH = 1.15
FADE_SECONDS = 0.45


@plugin.screen("play")
class PlayScene(Scene):
    """Runs a session, and shows it as one of its players sees it."""

    hides_beneath, least_size = True, None

    def __init__(self, app: App, session: Session, player: int = 0) -> None:
        super().__init__(app)
        self.session, self.world, self.player = session, session.world, player
        self.hero, self.inputs, self.clock = hero(self.world, player), app.inputs, session.clock
        self.world.forgiving, self.world.viewer = True, self.hero
        self.world.focus_on(self.hero)
        if app.time_scale is not None and not session.is_networked:
            session.time_scale = app.time_scale
        self.is_played = session.bot is None and not session.is_replay
        """Whether a person has control, and not a bot or a replay."""
        self.last_tick: int | None = None
        """The program ends when the world gets there."""
        self.autosave: Autosave | None = None
        self.recorder = None if session.is_replay else Recorder(app.game, session)
        self.first_area = ""
        """Where the run began, if a title entry chose that."""
        self.result: RunSummary | None = None
        """The run as it ended, if it ended in this scene."""
        self.darkness, self.has_just_loaded = 1.0, True
        self._is_spatial = "spatial" in self.world.plugins.included
        self.overlays = Overlays(self.stage) if self._is_spatial else None
        self.soundscape = Soundscape(app.mixer, self.world, player)
        self.couch = Couch(app, self.world, self.hero, self.is_played)
        """The players at this screen. While one's parts run, `player` and `hero` are theirs."""
        self.couch.on_change, self.couch.on_sit = self._follow_seat_change, self._follow_seat
        self.parts: dict[str, Part] = self.couch.first.parts
        """From the lowest to the highest."""
        self._predictions: dict[Seat, Any] = {}
        self._is_handed_over = False
        self._failures = self.world.subscribe(ScriptFailed, lambda it: app.notices.fail(it.error))
        self._halted_by: list[D2KitError] = []
        self._area = self._area_key()
        self._ending_watch = EndingWatch(self)

    @cached_property
    def stage(self) -> Stage:
        """The picture of the world. Only a game with the plugin `spatial` has one."""
        if not self._is_spatial:
            raise D2KitError("this game has no stage, since it leaves out the plugin 'spatial'")
        return Stage(self.app.window, self.world, self.player)

    @property
    def controls(self) -> Part | None:
        """The part called `controls`, while a person plays."""
        return self.parts.get("controls") if self.is_played else None

    @property
    def errors(self) -> Sequence[D2KitError]:
        return [*self._halted_by, *(self.stage.errors if self._is_spatial else ())]

    @property
    def is_on_top(self) -> bool:
        return self.app.scenes.top is self

    @property
    def can_pause(self) -> bool:
        return not self.session.is_networked

    @property
    def is_development(self) -> bool:
        """Whether the game's files are being watched for edits or, for a guest, cheats allowed."""
        return self.hero[Player].may_cheat if self.session.is_guest else self.app.is_watching

    @property
    def pending(self) -> list[Command]:
        """This player's commands that have yet to be carried out."""
        return [command for command in self.session.pending if command.player == self.player]

    def step(self, ticks: int = 1) -> None:
        """Run this many more ticks at the next update, even if the clock is stopped."""
        self.clock.owed += ticks

    def pause(self) -> None:
        """Open the pause menu, if a person is playing and no other menu is open."""
        if self.is_played and self.is_on_top:
            self.app.open("pause")

    def resume(self) -> None:
        """Close every menu that is open."""
        scenes = list(self.app.scenes)
        for menu in scenes[scenes.index(self) + 1 :][:1]:
            self.app.scenes.remove(menu)  # Those above it go too.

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

    def save_now(self) -> None:
        try:
            self._save()
        except D2KitError as error:
            self.app.notify(translate("The game was not saved. {cause}", cause=error))

    def quit_to_title(self) -> Choice:
        """Return the menu choice that saves and leaves."""
        return Choice(translate("Quit to Title"), lambda: self.leave(self.app.show_title))

    def restart_sound(self) -> None:
        """Bring back the area's own music."""
        self.soundscape.close()
        self.soundscape = Soundscape(self.app.mixer, self.world, self.player)

    def send(self, command: Command) -> None:
        if not self.session.is_replay:
            self.world.send(command)

    def on_enter(self) -> None:
        self.app.playing = self
        self.inputs.take_all()
        for seat in self.couch.seats:
            self._follow_seat_change(seat)
        self._tell_notes()

    def on_cover(self) -> None:
        self.couch.is_on_top = False
        self.couch.release_input()
        self.couch.wake()
        self._release_input()

    def _release_input(self) -> None:
        if self.is_played:
            self.couch.call_parts("release_input")

    def on_pause(self) -> None:
        self.soundscape.pause()

    def on_uncover(self) -> None:
        self.couch.is_on_top, self.couch.pausing = True, None
        if self.couch.seats[1:]:  # Their releases will no longer come this way.
            self.inputs.release_all(PAD)
        self.inputs.take_all()

    def on_reload(self) -> None:
        self._halted_by.clear()
        self.couch.restyle()
        self.couch.wake()
        for seat in self.couch.seats:
            self._follow_seat_change(seat)

    def on_exit(self) -> None:
        self.app.playing = None
        self.couch.call_parts("close")
        self.couch.close()
        if not self._is_handed_over:
            self.session.close()
            self.world.viewer = None
        if self.autosave is not None:
            try:
                self._save()
            except D2KitError as error:
                log.error("The game was not saved. %s", error)
            finally:
                self.autosave.close()
        self._failures.close()
        self.soundscape.close()
        if self._is_spatial:
            self.stage.close()
        if self.recorder and self.app.record_to:
            try:
                self.recorder.write(self.app.record_to)
            except D2KitError as error:
                log.error("%s", error)

    def update(self, seconds: float) -> None:
        if self.has_just_loaded:  # The time that loading took is not play's to make up.
            self.has_just_loaded, seconds = False, 0.0
        is_eager = self.is_on_top and self.inputs.has_acted and not self.session.is_networked
        if is_eager and self.world.commands and self.clock.speed:
            # Frames may come faster than ticks, and a click must find what the last one did.
            self._tick()
            self.step(-1)
        self.couch.update(seconds)
        with self._predicted():
            self.couch.call_parts("update", seconds)
            if self.is_on_top:
                self._take_input()
        self.session.advance(seconds, self._tick)
        if self._hands_over():
            return
        self._show(seconds, self.session.time_scale)
        self._tell_notes()
        for error in self.autosave.update() if self.autosave else ():
            self.app.notify(translate("The game was not saved. {cause}", cause=error))
        self._ending_watch.update(self, seconds)

    def skip_to(self, last_tick: int) -> None:
        """Play on as fast as can be, unseen, until that tick or the end of the run."""
        self.last_tick = last_tick
        self.couch.wake()
        while self.world.tick < last_tick and not (self.session.is_over or self._halted_by):
            self.couch.call_parts("update", TICK)
            self._tick()
            self._show(TICK)
        self.darkness, self.clock.alpha = 0.0, 0.0

    def draw(self, ui: Ui) -> None:
        with self._predicted():
            self._draw(ui)

    def _draw(self, ui: Ui) -> None:
        if self._is_spatial:
            self.stage.follow_settings(self.app.settings, ui.palette)
            self.stage.draw(self.clock.alpha if self.clock.speed else 1.0)
        else:
            self.app.window.clear()
        if self.darkness > 0:
            ui.fill(ui.bounds, 0, self.darkness)
        self.couch.call_parts("draw", ui)
        ui.finish()
        self.couch.draw()
        if self.overlays:
            self.overlays.draw(self.inputs.pointer)

    def _predicted(self) -> AbstractContextManager[object]:
        if not self._predictions:
            return nullcontext()
        with ExitStack() as stack:
            for prediction in self._predictions.values():
                stack.enter_context(prediction.shown())
            return stack.pop_all()

    def _hands_over(self) -> bool:
        """End with a host's game, or give way to a new scene for a new world or another hero."""
        app, session = self.app, cast(Any, self.session)
        if session.is_guest and session.ending is not None:
            app.show_title()
            why = translate(session.ending[:1].upper() + session.ending[1:])
            app.open("question", translatable("The game has ended"), why)
            return True
        if session.is_guest and session.world is not self.world:
            player = session.player
        elif session.is_replay and self._has_left():
            self.world.viewer, player = None, first_to_play(session)
            if not self.world.is_playing(player):
                app.quit()
                return True
        else:
            return False
        self._is_handed_over, successor = True, app.scene("play", session, player)
        successor.couch.take_over(self.couch)
        app.scenes.reset(successor)
        return True

    def _tell_notes(self) -> None:
        while self.session.notes:
            self.app.notify(self.session.notes.pop(0))

    def _follow_seat(self) -> None:
        seat = self.couch.seat
        assert seat.hero is not None
        self.hero, self.inputs, self.parts = seat.hero, seat.inputs, seat.parts
        self.player = seat.hero[Player].number
        if self._is_spatial:
            self.stage.player = self.player

    def _follow_seat_change(self, seat: Seat) -> None:
        """Give a seat that has a hero its parts, and close those of one that is given up."""
        self._predictions.pop(seat, None)
        if self._is_spatial:
            self.stage.followed = self.couch.heroes
        if seat.hero is None:
            return
        with self.couch.seated(seat):
            if seat not in self.couch.seats:
                self.couch.call_parts_of(seat, "release_input")
                self.couch.call_parts_of(seat, "close")
                return
            self.couch.build_parts(self)
        if self.session.is_guest:
            from d2kit.view.prediction import Prediction  # A game alone loads no networking.

            self._predictions[seat] = Prediction(cast(Any, self.session), seat.hero)

    def _take_input(self) -> None:
        inputs = self.inputs
        if self.is_played:
            self.couch.call_parts("take_input")
        if inputs.wheel and self._is_spatial:
            self.stage.zoom_by(ZOOM_A_NOTCH**inputs.wheel)
        if self.overlays:
            self.overlays.take_keys(inputs)
        for seat in self.couch.seats:
            if seat.inputs.take("pause") and self.couch.is_on_top:
                self.couch.is_on_top, self.couch.pausing = False, seat
                self.app.open("pause")

    def _tick(self) -> bool:
        """Run a tick, and return whether another may follow in this frame."""
        if self.last_tick is not None and (
            self.world.tick >= self.last_tick or self.session.is_over
        ):
            self.app.quit()
            return False
        if self._halted_by or (self.session.is_replay and self.session.is_over):
            return False
        if self.is_played and self.is_on_top:
            self.couch.call_parts("before_tick")
        with self.app.notices.catching(self._halted_by):
            self.session.step()
        if self.session.world is not self.world or self._has_left():
            return False
        for prediction in self._predictions.values():
            prediction.update()
        return self._area_key() == self._area

    def _area_key(self) -> Hashable:
        return current_level(self.world).key if self._is_spatial else None

    def _has_left(self) -> bool:
        return not (self.hero.alive and self.world.is_playing(self.player))

    def _show(self, seconds: float, time_scale: float = 1.0) -> None:
        with self._predicted():
            if self._is_spatial:
                self.stage.update(seconds * time_scale)
            self.soundscape.resume()
            self.soundscape.update(seconds)
        self.darkness = max(self.darkness - seconds / FADE_SECONDS, 0)
        if self._area != self._area_key():
            self._area = self._area_key()
            self.darkness, self.has_just_loaded = 1.0, True
            self._release_input()
            if self.recorder and not self.app.record_to:  # A crash needs only the latest stretch.
                self.recorder.restart()

    def _save(self) -> None:
        """Save, unless an error stopped the world in the middle of a tick."""
        if self.autosave is not None and not self._halted_by:
            self.autosave.save()
