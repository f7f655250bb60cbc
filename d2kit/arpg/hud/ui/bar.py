"""The bottom bar, its buttons, and the two orbs that flank it."""

import math
from collections.abc import Iterator, Sequence

from d2kit.arpg.combat.health import Health
from d2kit.arpg.combat.resources import Mana, SkillResource, resource_of
from d2kit.arpg.hud.tables import HudStyle, MapMark
from d2kit.arpg.hud.ui.base import BRIGHT, HudPart
from d2kit.arpg.hud.ui.drawing import Glyph, disc, glyph
from d2kit.arpg.hud.ui.layout import bar_layout, bar_rect, bar_style
from d2kit.arpg.hud.ui.panels import listed_panels
from d2kit.arpg.hud.ui.wording import out_of
from d2kit.data.theme import InterfaceTheme
from d2kit.data.values import WHITE
from d2kit.engine.api import Content, Plugin
from d2kit.view.widgets import Line, Rect, Ui, tooltip, translatable, translate, was_clicked

plugin = Plugin("hud")

MENU: Glyph = tuple(((1, y), (15, y), (15, y + 2.4), (1, y + 2.4)) for y in (1.5, 6.8, 12))
GLYPH_SIZE = 14
SETTLING_SECONDS = 0.25
LOW_HEALTH = 0.3
HEARTBEATS_A_SECOND = 1.4
SURFACE = 0.015
"""The bright line on top of the liquid, as a share of the orb."""
PLAIN_RIM, PLAIN_HOLLOW = 0x6B5B3C, 0x121110


@plugin.hook("color-groups")
def hud_colors(content: Content) -> Iterator[Sequence[int]]:
    style, theme = content.rules(HudStyle), content.rules(InterfaceTheme)
    yield theme.text, theme.warning, style.magic, style.good
    yield PLAIN_HOLLOW, style.mana, style.life
    for resource in content.table(SkillResource):
        yield style.life, resource.color or style.mana
    yield [WHITE, *(row.color for row in content.table(MapMark))]


@plugin.screen("bar")
class Bar(HudPart):
    order = 20
    is_docked = is_retained = True

    def draw(self, ui: Ui) -> None:
        rect = bar_rect(ui, self.style)
        ui.picture("hud-bar" if ui.has_art("hud-bar") else "panel", rect)
        ui.block(rect)
        groove = Rect(*bar_style(ui, self.style).groove).moved(rect.x, rect.y)
        self.call_hooks("draw-groove", self, ui, groove)


@plugin.screen("panel-buttons")
class PanelButtons(HudPart):
    """A button for each panel, and a last one that pauses."""

    order = 22
    is_docked = is_retained = True

    def draw(self, ui: Ui) -> None:
        panels, room = listed_panels(self.play), bar_layout(ui, self).buttons
        rows = room.cut_top(room.height / 2)
        places = [place for row in rows for place in row.columns(len(panels) // 2 + 1)]
        for one, place in zip(panels, places, strict=False):
            if _icon_button(ui, place, one.title, one.action, one.glyph, one.is_open):
                one.toggle()
        if _icon_button(ui, places[-1], translatable("Pause"), "pause", MENU):
            self.play.pause()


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


@plugin.screen("orbs")
class Orbs(HudPart):
    order = 21
    is_docked = is_retained = True
    _recent = (0.0, 0.0)
    """What each orb held a moment ago, so that a loss can be seen draining away."""

    def update(self, seconds: float) -> None:
        kept = math.exp(-seconds / SETTLING_SECONDS)
        shares = zip(self._recent, map(_share, self._pools()), strict=True)
        life, mana = (share + max(recent - share, 0) * kept for recent, share in shares)
        self._recent = life, mana

    def draw(self, ui: Ui) -> None:
        style, bar = bar_style(ui, self.style), bar_rect(ui, self.style)
        resource = resource_of(self.world, self.hero)
        sides = (
            (-1, bar.x, "orb-life", style.life),
            (1, bar.right, f"orb-{resource.name}", resource.color or style.mana),
        )
        for (side, end, art, color), pool, recent in zip(
            sides, self._pools(), self._recent, strict=True
        ):
            holder = "orb-holder-right" if side > 0 else "orb-holder-left"
            if pool is None and not ui.has_art(holder):
                continue
            centre = Rect(end + side * style.orb[0], bar.bottom - style.orb[1], 0, 0)
            orb = centre.inset(-style.orb_radius)
            alarm = color if _is_low(pool) else None
            _draw_hollow(ui, orb, _share(pool), recent, alarm, self.play.app.settings.flashing)
            _draw_liquid(ui, orb, _share(pool), art, color)
            self._draw_holder(ui, holder, side, end)
            ui.block(orb)
            if pool:
                text = out_of(pool.current, pool.full)
                ui.text(text, orb.inset(4 if ui.is_cramped else 18, 0), 17, WHITE, "bold", "center")

    def _pools(self) -> tuple[Health | None, Mana | None]:
        return self.hero.get(Health), self.hero.get(Mana)

    def _draw_holder(self, ui: Ui, name: str, side: int, bar_end: float) -> None:
        zoom = bar_style(ui, self.style).orb_radius / self.style.orb_radius
        width, height = (length * zoom for length in ui.size_of(name))
        inner = bar_end - side * self.style.holder_overlap * zoom
        x = inner if side > 0 else inner - width
        rect = Rect(x, ui.bounds.bottom - height, width, height)
        if zoom < 1 and width:  # Past the edge there may be another player's share of the screen.
            shown = rect.cropped(ui.bounds)
            ui.picture(name, rect, part=Rect((shown.x - x) / width, 0, shown.width / width, 1))
        else:
            ui.picture(name, rect)


def _draw_hollow(
    ui: Ui, orb: Rect, share: float, recent: float, alarm: int | None, flashing: float
) -> None:
    """The part above the liquid. It throbs in the colour of any alarm."""
    drained = Rect(0, 0, 1, 1 - share)
    if ui.has_art("orb-empty"):
        ui.picture("orb-empty", orb, part=drained)
    else:
        disc(ui, orb.inset(-3), PLAIN_RIM)
        disc(ui, orb, PLAIN_HOLLOW, part=drained)
    if alarm is not None:
        beat = max(math.sin(math.tau * HEARTBEATS_A_SECOND * ui.seconds), 0)
        disc(ui, orb, alarm, 0.35 * (0.5 + (beat - 0.5) * flashing), drained)
    disc(ui, orb, BRIGHT, 0.45, Rect(0, 1 - recent, 1, max(recent - share, 0)))


def _draw_liquid(ui: Ui, orb: Rect, share: float, art: str, color: int) -> None:
    filled = Rect(0, 1 - share, 1, share)
    if ui.has_art(art):
        ui.picture(art, orb, part=filled)
        if ui.palette.shown(color) != color:
            disc(ui, orb, color, 0.7, filled)
    else:
        disc(ui, orb, color, part=filled)
    if 0 < share < 1:
        disc(ui, orb, color, 0.9, filled._replace(height=SURFACE))
    if ui.has_art("orb-glass"):
        ui.picture("orb-glass", orb)


def _is_low(pool: Health | Mana | None) -> bool:
    return isinstance(pool, Health) and pool.share < LOW_HEALTH


def _share(pool: Health | Mana | None) -> float:
    return pool.current / pool.full if pool and pool.full else 0.0
