"""Buttons that open the panels, and those that tell of points to spend."""

import math

from d2kit.arpg.progression.experience import Experience
from d2kit.view.hud.base import BRIGHT, HudPart
from d2kit.view.hud.drawing import Glyph, glyph
from d2kit.view.hud.layout import above_bar, bar_layout
from d2kit.view.hud.panels import listed_panels
from d2kit.view.widgets import Line, Rect, Ui, button, tooltip, translatable, translate, was_clicked

MENU: Glyph = tuple(((1, y), (15, y), (15, y + 2.4), (1, y + 2.4)) for y in (1.5, 6.8, 12))
GLYPH_SIZE = 14
POINTS_SIZE = (150, 30)
PULSES_A_SECOND = 0.7


class PanelButtons(HudPart):
    """One for each panel, and a last one that pauses."""

    order = 22

    def draw(self, ui: Ui) -> None:
        panels, room = listed_panels(self.play), bar_layout(ui, self.style, self.hero).buttons
        rows = room.cut_top(room.height / 2)
        places = [place for row in rows for place in row.columns(len(panels) // 2 + 1)]
        for one, place in zip(panels, places, strict=False):
            if _icon_button(ui, place, one.title, one.action, one.glyph, one.is_open):
                one.toggle()
        if _icon_button(ui, places[-1], translatable("Pause"), "pause", MENU):
            self.play.app.pause()


def _icon_button(
    ui: Ui, rect: Rect, title: str, action: str, shapes: Glyph, is_on: bool = False
) -> bool:
    touch, name = ui.region(rect, focusable=False), translate(title)
    ui.picture("slot-hover" if touch.hovered or is_on else "slot", rect)
    color = BRIGHT if touch.hovered else ui.theme.heading
    if ui.has_art(art := f"icon-{action}"):
        ui.picture(art, ui.fitted(art, rect.inset(3)))
    elif shapes:
        glyph(ui, shapes, rect.centred(GLYPH_SIZE, GLYPH_SIZE), color)
    else:
        ui.text(name[:1], rect, 16, color, "bold", "center")
    if touch.hovered:
        key = ui.inputs.label(action)
        tooltip(ui, rect, [Line(f"{name} ({key})" if key else name)], above=True)
    return was_clicked(ui, touch)


class PointButtons(HudPart):
    order = 23

    def draw(self, ui: Ui) -> None:
        if not (experience := self.hero.get(Experience)):
            return
        unspent = {"character": experience.attribute_points, "skills": experience.skill_points}
        room = above_bar(ui, self.style, 4, POINTS_SIZE[1])
        glow = 0.14 + 0.14 * math.sin(math.tau * PULSES_A_SECOND * ui.seconds)
        for one in reversed(listed_panels(self.play)):
            if unspent.get(one.action) and not one.is_open:
                rect, room = room.cut_right(POINTS_SIZE[0])
                rect = rect.inset(3, 0)
                label = f"{translate(one.title)} +{unspent[one.action]}"
                if button(ui, rect, label, focusable=False):
                    one.show()
                ui.fill(rect.inset(3), ui.theme.heading, glow)
