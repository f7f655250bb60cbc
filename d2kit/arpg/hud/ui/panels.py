"""Panels: sheets that open on one side of the screen while play goes on."""

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.hud.ui.base import BRIGHT, HudPart
from d2kit.arpg.hud.ui.drawing import Glyph, glyph
from d2kit.arpg.hud.ui.layout import Side, side_rect, takes_turns
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, divider, panel, scrolled, tabs, translate, was_clicked
from d2kit.view.widgets.pieces import CRAMPED_MARGIN, PANEL_MARGIN

plugin = Plugin("hud")

TITLE_HEIGHT, TITLE_SIZE = 26, 23
RULE_HEIGHT, CRAMPED_RULE_HEIGHT = 16, 6
CLOSE_SIZE = 24
CROSS: Glyph = (((2, 4), (4, 2), (14, 12), (12, 14)), ((12, 2), (14, 4), (4, 14), (2, 12)))


class Panel(HudPart):
    """A side panel. Give it a `title` and `draw_inside`, and an `action` for a button."""

    order = 40.0
    """It also orders the buttons on the bar. The built-in panels lie between 39 and 40."""
    title = ""
    action = ""
    """The row of `controls` that opens it."""
    side: Side = "left"
    glyph: Glyph = ()
    """Its button's picture, unless there is art called `icon-ACTION`."""
    least_height = 360.0
    """With less room than this, it scrolls. 0 if it fills any height, as a list does."""
    is_retained = True
    is_open = False
    is_behind = False
    """Whether the other open panel is the one to show, if they must take turns."""

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    def is_available(self) -> bool:
        """Whether it has anything to show. An open one closes when it has not."""
        return True

    def heading(self) -> str:
        return translate(self.title)

    def show(self) -> None:
        if self.is_available() and is_living(self.hero):
            for other in open_panels(self.play):
                if other is not self and {other.side, self.side} != {"left", "right"}:
                    other.hide()
            self.is_open = True
            self.bring_forward()

    def bring_forward(self) -> None:
        for one in open_panels(self.play):
            one.is_behind = one is not self

    @property
    def is_waiting(self) -> bool:
        """Whether it is open, and yet unseen, since another has the screen."""
        return self.is_open and self.is_behind and bool(_turns(self.play))

    def hide(self) -> None:
        self.is_open = False

    def toggle(self) -> None:
        if self.is_waiting:
            self.bring_forward()
        elif self.is_open:
            self.hide()
        else:
            self.show()

    def update(self, seconds: float) -> None:
        if self.action and self.play.inputs.take(self.action):
            self.toggle()
        if self.is_open and not (is_living(self.hero) and self.is_available()):
            self.hide()

    def draw(self, ui: Ui) -> None:
        if self.is_open and self.is_available() and not self.is_waiting:
            room = self.draw_frame(ui, side_rect(ui, self.style, self.side))
            with scrolled(ui, room, self.least_height if ui.is_cramped else 0, self) as page:
                self.draw_inside(ui, page)

    def draw_frame(self, ui: Ui, rect: Rect) -> Rect:
        """Draw the frame and the title, and return the room inside."""
        heading, room = panel(ui, rect).moved(0, -4).cut_top(TITLE_HEIGHT)
        rule, room = room.cut_top(CRAMPED_RULE_HEIGHT if ui.is_cramped else RULE_HEIGHT)
        title, turns = heading.inset(2 * CLOSE_SIZE, 0), _turns(self.play)
        if self in turns:
            labels = [one.heading() for one in turns]
            chosen = tabs(ui, title.inset(8, -2).moved(0, -1), labels, turns.index(self))
            if turns[chosen] is not self:
                ui.later(turns[chosen].bring_forward)  # Or both would be drawn in this frame.
        else:
            ui.text(self.heading(), title, TITLE_SIZE, ui.theme.heading, "bold", "center")
        if not ui.is_cramped:
            divider(ui, rule.moved(0, -2))
        if ui.inputs.device == "pad":
            self._draw_page_keys(ui, heading.inset(CLOSE_SIZE / 2, 0))
        elif close_button(ui, heading.cut_right(CLOSE_SIZE + 8)[0].centred(CLOSE_SIZE, CLOSE_SIZE)):
            self.hide()
        return room._replace(height=rect.height - frame_height(ui))

    def _draw_page_keys(self, ui: Ui, heading: Rect) -> None:
        if self.action or _turns(self.play):
            ui.text(f"\N{LEFTWARDS ARROW} {ui.inputs.label('previous-page')}", heading, 14)
            after = f"{ui.inputs.label('next-page')} \N{RIGHTWARDS ARROW}"
            ui.text(after, heading, 14, align="right")


@plugin.screen("panel-keys")
class PanelKeys(HudPart):
    """Closes the panels on `back`, and cycles through them for a gamepad."""

    order = 39
    is_retained = True

    def update(self, seconds: float) -> None:
        shown, inputs = open_panels(self.play), self.play.inputs
        if not shown:
            return
        pages = listed_panels(self.play)
        turn = inputs.take("next-page") - inputs.take("previous-page")
        is_turning = turn and all(one in pages for one in shown)
        if turn and not is_turning and (turns := _turns(self.play)):
            next(one for one in turns if one.is_behind).bring_forward()
        if is_turning or inputs.take("back"):
            for one in shown:
                one.hide()
        if is_turning:
            pages[(pages.index(shown[0]) + turn) % len(pages)].show()


def frame_height(ui: Ui) -> float:
    """All that a panel has of height, besides the room inside it."""
    if ui.is_cramped:
        return 2 * CRAMPED_MARGIN + TITLE_HEIGHT + CRAMPED_RULE_HEIGHT - 6
    return 2 * PANEL_MARGIN + TITLE_HEIGHT + RULE_HEIGHT - 6


def _turns(play: PlayScene) -> list[Panel]:
    """The open panels, from left to right, if there are two and the screen has room for one."""
    shown = open_panels(play) if takes_turns(play.app.ui) else []
    return sorted(shown, key=lambda one: one.side) if shown[1:] else []


def open_panels(play: PlayScene) -> list[Panel]:
    return [part for part in play.parts.values() if isinstance(part, Panel) and part.is_open]


def is_corner_covered(play: PlayScene) -> bool:
    """Whether a panel lies over the top right, where the small map and the objectives are."""
    return any(one.side != "left" or takes_turns(play.app.ui) for one in open_panels(play))


def listed_panels(play: PlayScene) -> list[Panel]:
    """Return the panels that a player can open with a button."""
    panels = (part for part in play.parts.values() if isinstance(part, Panel))
    return [one for one in panels if one.action and one.is_available()]


def close_button(ui: Ui, rect: Rect) -> bool:
    touch = ui.region(rect, focusable=False)
    if ui.has_art("close"):
        ui.picture("close", rect, 0xFFFFFF if touch.hovered else 0xC8C8C8)
    else:
        glyph(ui, CROSS, rect.inset(4), BRIGHT if touch.hovered else ui.theme.faint)
    return was_clicked(ui, touch)
