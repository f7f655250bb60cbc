"""The controls of one who only watches: a replay, or the bot."""

from d2kit.view.scenes.part import Part
from d2kit.view.scenes.run_text import play_time
from d2kit.view.widgets import Rect, Ui, translate

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
BOX_SIZE, BOX_MARGIN = (330, 56), 10


class Spectating(Part):
    order = 90
    _speed = SPEEDS.index(1)

    def update(self, seconds: float) -> None:
        play, take = self.play, self.play.inputs.take
        if play.controls is not None:
            return
        if change := take("replay-faster") - take("replay-slower"):
            self._speed = min(max(self._speed + change, 0), len(SPEEDS) - 1)
            play.clock.speed = SPEEDS[self._speed]
        if take("replay-pause"):
            play.clock.speed = 0 if play.clock.speed else SPEEDS[self._speed]
        if take("replay-step", repeat=True):
            play.clock.speed = 0
            play.step(1)

    def draw(self, ui: Ui) -> None:
        play, label = self.play, self.play.inputs.label
        if play.controls is not None or not (play.session.is_replay or play.clock.speed != 1):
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
