"""Buttons that open the panels, and those that tell of points to spend."""

import math

from d2kit.rules.combat.progression import Experience
from d2kit.view.hud.base import BRIGHT, HudPart
from d2kit.view.hud.drawing import glyph
from d2kit.view.hud.layout import above_bar, bar_layout
from d2kit.view.hud.panels import Panel, listed_panels
from d2kit.view.widgets import Line, Rect, Ui, button, tooltip, translate, was_clicked

ROWS = 2
GLYPH_SIZE = 14
POINTS_SIZE = (150, 30)
PULSES_A_SECOND = 0.7


class PanelButtons(HudPart):
    order = 22

    def draw(self, ui: Ui) -> None:
        panels, room = listed_panels(self.play), bar_layout(ui, self.style, self.hero).buttons
        rows = room.cut_top(room.height / ROWS)
        places = (place for row in rows for place in row.columns(-(-len(panels) // ROWS)))
        for one, place in zip(panels, places, strict=False):
            self._draw_button(ui, one, place)

    def _draw_button(self, ui: Ui, panel: Panel, rect: Rect) -> None:
        touch, name = ui.region(rect, focusable=False), translate(panel.title)
        ui.picture("slot-hover" if touch.hovered or panel.is_open else "slot", rect)
        color = BRIGHT if touch.hovered else ui.theme.heading
        face = rect.centred(GLYPH_SIZE, GLYPH_SIZE)
        if ui.has_art(art := f"icon-{panel.action}"):
            ui.picture(art, ui.fitted(art, rect.inset(3)))
        elif panel.glyph:
            glyph(ui, panel.glyph, face, color)
        else:
            ui.text(name[:1], rect, 16, color, "bold", "center")
        if touch.hovered:
            key = ui.inputs.label(panel.action)
            tooltip(ui, rect, [Line(f"{name} ({key})" if key else name)], above=True)
        if was_clicked(ui, touch):
            panel.toggle()


class PointButtons(HudPart):
    order = 23

    def draw(self, ui: Ui) -> None:
        if not (experience := self.hero.get(Experience)):
            return
        unspent = {"character": experience.attribute_points, "skills": experience.skill_points}
        room = above_bar(ui, self.style, 4, POINTS_SIZE[1])
        glow = 0.55 + 0.35 * math.sin(math.tau * PULSES_A_SECOND * ui.seconds)
        for one in reversed(listed_panels(self.play)):
            if unspent.get(one.action) and not one.is_open:
                rect, room = room.cut_right(POINTS_SIZE[0])
                rect = rect.inset(3, 0)
                ui.fill(rect.inset(-1), ui.theme.heading, glow)
                label = f"+{unspent[one.action]} {translate(one.title)}"
                if button(ui, rect, label, focusable=False):
                    one.show()
