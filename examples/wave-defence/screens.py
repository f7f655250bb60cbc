"""The state of the siege, at the top left."""

import math

from d2kit import Health, Plugin
from d2kit.ui import Part, Rect, Ui, bar, button, panel, translate

from .rules import CallWave, Siege, Wave, beacon, current_wave, lull_left, raiders_left

view = Plugin("screens")

PLACE = Rect(8, 72, 280, 170)
FLAME = 0xE8902C


@view.screen("siege")
class SiegePanel(Part):
    def update(self, seconds: float) -> None:
        if self.play.inputs.take("call-wave"):
            self.play.send(CallWave(self.play.player))

    def draw(self, ui: Ui) -> None:
        world = self.play.world
        siege, wave, light = world.state(Siege), current_wave(world), beacon(world)
        if wave is None:
            return
        rows = panel(ui, PLACE).rows(32, gap=6)
        title = translate("Wave {n} of {all}", n=siege.beaten + 1, all=len(world.table(Wave)))
        ui.text(title, next(rows), 22, ui.theme.heading, "bold", "center")
        bar(ui, gauge := next(rows), light[Health].share if light else 0, FLAME)
        ui.text(translate("Beacon"), gauge, face="bold", align="center")
        if not siege.is_lull:
            ui.text(translate("{n} to slay", n=raiders_left(world)), next(rows), align="center")
            return
        key, seconds = self.play.inputs.label("call-wave"), math.ceil(lull_left(world, wave))
        label = translate("{seconds} s. Call it now ({key})", seconds=seconds, key=key)
        if button(ui, next(rows), label, focusable=False):
            self.play.send(CallWave(self.play.player))
