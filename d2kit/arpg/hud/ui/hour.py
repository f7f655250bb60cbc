"""A small dial beside the map, on which the sun and the moon cross the sky."""

import math

from d2kit.arpg.hud.ui.base import BLACK, HudPart
from d2kit.arpg.hud.ui.drawing import disc
from d2kit.arpg.hud.ui.layout import MARGIN, minimap_rect
from d2kit.arpg.hud.ui.panels import is_corner_covered
from d2kit.engine.api import Plugin
from d2kit.spatial.api import current_hour, current_weather, time_of_day
from d2kit.spatial.sky.tables import HOURS, DayRules
from d2kit.view.widgets import Line, Rect, Ui, tooltip, translate

plugin = Plugin("hud")

SIDE, RIM, ORB, ORBIT = 46, 2, 13, 13
HORIZON = 0.64
"""As a share of the dial's height."""
SKIES = {"dawn": 0xB07888, "day": 0x5890C8, "dusk": 0xB85830, "night": 0x141C3C}
SUN, MOON, LAND = 0xFFE080, 0xDCE4F4, 0x1C1A14


@plugin.screen("hour")
class HourDial(HudPart):
    order = 15
    is_shared = True

    def draw(self, ui: Ui) -> None:
        rules, corner = self.world.rules(DayRules), minimap_rect(ui)
        if not rules.seconds or is_corner_covered(self.play):
            return
        rect = Rect(corner.x - MARGIN - SIDE, corner.y, SIDE, SIDE)
        face, time, hour = rect.inset(RIM), time_of_day(self.world), current_hour(self.world)
        disc(ui, rect.inset(-1), BLACK, 0.8)
        disc(ui, rect, ui.theme.heading, 0.7)
        disc(ui, face, SKIES[time])
        rises, sets = (rules.night, rules.dawn) if time == "night" else (rules.dawn, rules.night)
        angle = math.pi * ((hour - rises) % HOURS) / ((sets - rises) % HOURS or HOURS)
        horizon = face.y + HORIZON * face.height
        middle = face.centre[0] - ORBIT * math.cos(angle), horizon - 1.3 * ORBIT * math.sin(angle)
        orb = Rect(*middle, 0, 0).centred(ORB, ORB)
        disc(ui, orb, MOON if time == "night" else SUN)
        if time == "night":
            disc(ui, orb.inset(1.5).moved(2.5, -1), SKIES[time])
        below = Rect(face.x, horizon, face.width, face.height * (1 - HORIZON))
        disc(ui, below, LAND, part=Rect(0, HORIZON, 1, 1 - HORIZON))
        if ui.region(rect, focusable=False).hovered:
            tooltip(ui, rect, [Line(self._words())])

    def _words(self) -> str:
        names = {
            "dawn": translate("Dawn"),
            "day": translate("Day"),
            "dusk": translate("Dusk"),
            "night": translate("Night"),
        }
        hours, minutes = divmod(int(current_hour(self.world) * 60), 60)
        weather = current_weather(self.world)
        words = [names[time_of_day(self.world)], f"{hours:02}:{minutes // 10}0"]
        return " · ".join(
            [*words, translate(weather.label)] if weather and weather.label else words
        )
