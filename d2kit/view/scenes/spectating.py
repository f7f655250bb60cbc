"""Pause, step and speed controls, for watching a replay or the bot."""

from d2kit.engine.api import Plugin
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.run_text import play_time
from d2kit.view.widgets import Rect, Ui, translate

plugin = Plugin("spectating")

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
BOX_SIZE, BOX_MARGIN = (330, 56), 10


@plugin.screen("spectating")
class Spectating(Part):
    order = 90
    least_size = None
    is_shared = True
    _speed = 1.0
    """The time scale to go on at after a pause."""

    def update(self, seconds: float) -> None:
        play, take = self.play, self.play.inputs.take
        if play.is_played or play.session.is_networked:
            return
        self._speed = play.clock.speed or self._speed
        if take("replay-faster"):
            play.clock.speed = next((one for one in SPEEDS if one > self._speed), self._speed)
        if take("replay-slower"):
            play.clock.speed = max((s for s in SPEEDS if s < self._speed), default=self._speed)
        if take("replay-pause"):
            play.clock.speed = 0 if play.clock.speed else self._speed
        if take("replay-step", repeat=True):
            play.clock.speed = 0
            play.step(1)

    def draw(self, ui: Ui) -> None:
        play, label = self.play, self.play.inputs.label
        if (
            play.is_played
            or play.session.is_networked
            or not (play.session.is_replay or play.clock.speed != 1)
        ):
            return
        box = Rect(BOX_MARGIN, BOX_MARGIN, *BOX_SIZE)
        ui.picture("tooltip", box)
        state, keys = box.inset(14, 8).cut_top(22)
        pace = f"\u00d7{play.clock.speed:g}" if play.clock.speed else translate("Paused")
        is_over = play.session.is_replay and play.session.is_over
        ui.text(translate("The end") if is_over else pace, state, 17, ui.theme.heading, "bold")
        tick = translate(
            "{time}, tick {tick}", time=play_time(play.world.tick), tick=play.world.tick
        )
        ui.text(tick, state, align="right")
        hint = translate(
            "{pause} pause    {step} step    {slower} {faster} speed",
            **{name: label(f"replay-{name}") for name in ("pause", "step", "slower", "faster")},
        )
        ui.text(hint, keys, 15, ui.theme.faint)
