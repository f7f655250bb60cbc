"""A small dial beside the map, on which the sun and the moon cross the sky."""

from functools import partial

import numpy as np
from PIL import Image

from d2kit.arpg.hud.ui.base import BLACK, HudPart
from d2kit.arpg.hud.ui.layout import MARGIN, minimap_rect
from d2kit.arpg.hud.ui.panels import is_corner_covered
from d2kit.data.values import channels
from d2kit.engine.api import Plugin
from d2kit.spatial.api import current_hour, current_weather, time_of_day
from d2kit.spatial.sky.tables import HOURS, DayRules
from d2kit.view.widgets import Line, Rect, Ui, tooltip, translate

plugin = Plugin("hud")

SIDE = 46
STEPS = 40
"""The dial is painted afresh this many times between a rising and a setting."""
SKIES = {
    "dawn": (0x384878, 0xF0A890),
    "day": (0x3870B8, 0xB0D4EC),
    "dusk": (0x38305C, 0xF07830),
    "night": (0x060A1C, 0x2C3C6C),
}
"""The colours overhead and at the horizon."""
SUN, MOON, LAND = 0xFFE890, 0xE4ECF8, 0x14140F
STARS = (-0.5, -0.35), (-0.2, -0.62), (0.12, -0.2), (0.42, -0.52), (0.6, -0.05), (-0.25, 0.0)


@plugin.screen("hour")
class HourDial(HudPart):
    order = 15.5  # Over the small map.
    is_shared = is_retained = True

    def draw(self, ui: Ui) -> None:
        rules, corner = self.world.rules(DayRules), minimap_rect(ui)
        if not rules.seconds or is_corner_covered(self.play):
            return
        rect = Rect(corner.x - MARGIN - SIDE, corner.y, SIDE, SIDE)
        if ui.is_cramped:  # Beside the map it would lie over a foe's bar.
            rect = Rect(corner.x + 3, corner.bottom - SIDE / 2 - 3, SIDE / 2, SIDE / 2)
        time, hour = time_of_day(self.world), current_hour(self.world)
        rises, sets = (rules.night, rules.dawn) if time == "night" else (rules.dawn, rules.night)
        share = round(STEPS * ((hour - rises) % HOURS) / ((sets - rises) % HOURS or HOURS)) / STEPS
        look = time, share, ui.theme.heading
        ui.image(("hour", look), rect, partial(_paint_dial, *look))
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


def _paint_dial(time: str, share: float, rim: int, size: tuple[int, int]) -> Image.Image:
    """Paint the sun or the moon at a share of its way. The dial runs from -1 to 1."""
    x, y = np.meshgrid(*((np.arange(side) + 0.5) / side * 2 - 1 for side in size))
    pixels, radius = np.zeros((*x.shape, 3)), np.hypot(x, y)

    def lay(color: int, opacity: np.ndarray) -> None:
        pixels[:] += (channels(color) - pixels) * opacity.clip(0, 1)[..., np.newaxis]

    def inside(distance: np.ndarray) -> np.ndarray:
        return (0.5 - distance * size[0] / 2).clip(0, 1)

    pixels[:] = channels(SKIES[time][0])
    lay(SKIES[time][1], ((y + 0.9) / 1.25) ** 2)
    across, down = x + 0.52 * np.cos(np.pi * share), y - 0.34 + 0.78 * np.sin(np.pi * share)
    orb = np.hypot(across, down)
    if time == "night":
        for star_x, star_y in STARS:
            lay(MOON, 0.7 * inside(np.hypot(x - star_x, y - star_y) - 0.02))
        lay(MOON, inside(orb - 0.26) - inside(np.hypot(across - 0.13, down + 0.06) - 0.22))
    else:
        lay(SUN, 0.6 * np.exp(-7 * orb * orb) + inside(orb - 0.22))
    lay(LAND, inside(0.34 + 0.07 * np.sin(4.5 * x + 1) + 0.03 * np.sin(11 * x) - y))
    lay(BLACK, inside(0.82 - radius))
    lay(rim, inside(abs(radius - 0.9) - 0.04) * (0.6 - 0.25 * y))
    return Image.fromarray(np.dstack([pixels, 255 * inside(radius - 0.98)]).astype(np.uint8))
