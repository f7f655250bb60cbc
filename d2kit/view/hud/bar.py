"""The bottom bar itself, with experience, and the two orbs that flank it."""

import math

from d2kit.arpg.combat.health import Health, Mana
from d2kit.arpg.progression.experience import Experience, ProgressionRules, experience_for_level
from d2kit.data.values import WHITE
from d2kit.view.hud.base import BLACK, BRIGHT, HudPart
from d2kit.view.hud.drawing import disc
from d2kit.view.hud.layout import bar_rect
from d2kit.view.widgets import Line, Rect, Ui, tooltip, translate
from d2kit.view.wording import out_of

SETTLING_SECONDS = 0.25
LOW_HEALTH = 0.3
HEARTBEATS_A_SECOND = 1.4
NOTCHES = 10
SURFACE = 0.015
"""The bright line on top of the liquid, as a share of the orb."""
PLAIN_RIM, PLAIN_HOLLOW = 0x6B5B3C, 0x121110


class Bar(HudPart):
    order = 20

    def draw(self, ui: Ui) -> None:
        rect = bar_rect(ui, self.style)
        ui.picture("hud-bar" if ui.has_art("hud-bar") else "panel", rect)
        ui.block(rect)
        if self.hero.has(Experience):
            self._draw_experience(ui, Rect(*self.style.groove).moved(rect.x, rect.y))

    def _draw_experience(self, ui: Ui, groove: Rect) -> None:
        share, text = level_progress(self)
        ui.fill(groove, BLACK, 0.6)
        ui.picture("bar-fill", groove, self.style.experience, part=Rect(0, 0, share, 1))
        for notch in groove.columns(NOTCHES)[1:]:
            ui.fill(notch._replace(width=1), BLACK, 0.6)
        if ui.region(groove.inset(0, -4), focusable=False).hovered:
            level = translate("Level {level}", level=self.hero[Experience].level)
            lines = [Line(level, ui.theme.heading, face="bold"), Line(text)]
            tooltip(ui, groove, lines, above=True)


def level_progress(part: HudPart) -> tuple[float, str]:
    """How far the hero is towards its next level: as a share, and in words."""
    world, experience = part.world, part.hero[Experience]
    if experience.level >= world.rules(ProgressionRules).highest_level:
        return 1.0, translate("The highest level")
    start, end = (experience_for_level(world, experience.level + step) for step in (0, 1))
    text = translate("Experience {points}", points=f"{int(experience.points)} / {int(end)}")
    return (experience.points - start) / max(end - start, 1), text


class Orbs(HudPart):
    order = 21
    _trails = (0.0, 0.0)
    """What each orb held a moment ago, so that a loss can be seen draining away."""

    def update(self, seconds: float) -> None:
        kept = math.exp(-seconds / SETTLING_SECONDS)
        life, mana = (
            share + max(trail - share, 0) * kept
            for trail, share in zip(self._trails, map(_share, self._pools()), strict=True)
        )
        self._trails = life, mana

    def draw(self, ui: Ui) -> None:
        style, bar = self.style, bar_rect(ui, self.style)
        sides = ((-1, bar.x, "orb-life", style.life), (1, bar.right, "orb-mana", style.mana))
        for (side, end, art, color), pool, trail in zip(
            sides, self._pools(), self._trails, strict=True
        ):
            holder = "orb-holder-right" if side > 0 else "orb-holder-left"
            if pool is None and not ui.has_art(holder):
                continue
            centre = Rect(end + side * style.orb[0], bar.bottom - style.orb[1], 0, 0)
            orb = centre.inset(-style.orb_radius)
            _draw_hollow(ui, orb, _share(pool), trail, color if _is_low(pool) else None)
            _draw_liquid(ui, orb, _share(pool), art, color)
            self._draw_holder(ui, holder, side, end)
            ui.block(orb)
            if pool:
                ui.text(
                    out_of(pool.current, pool.full), orb.inset(18, 0), 17, WHITE, "bold", "center"
                )

    def _pools(self) -> tuple[Health | None, Mana | None]:
        return self.hero.get(Health), self.hero.get(Mana)

    def _draw_holder(self, ui: Ui, name: str, side: int, bar_end: float) -> None:
        width, height = ui.size_of(name)
        inner = bar_end - side * self.style.holder_overlap
        x = inner if side > 0 else inner - width
        ui.picture(name, Rect(x, ui.bounds.bottom - height, width, height))


def _draw_hollow(ui: Ui, orb: Rect, share: float, trail: float, alarm: int | None) -> None:
    """The part above the liquid. It throbs in the colour of any alarm."""
    drained = Rect(0, 0, 1, 1 - share)
    if ui.has_art("orb-empty"):
        ui.picture("orb-empty", orb, part=drained)
    else:
        disc(ui, orb.inset(-3), PLAIN_RIM)
        disc(ui, orb, PLAIN_HOLLOW, part=drained)
    if alarm is not None:
        beat = max(math.sin(math.tau * HEARTBEATS_A_SECOND * ui.seconds), 0)
        disc(ui, orb, alarm, 0.35 * beat, drained)
    disc(ui, orb, BRIGHT, 0.45, Rect(0, 1 - trail, 1, max(trail - share, 0)))


def _draw_liquid(ui: Ui, orb: Rect, share: float, art: str, color: int) -> None:
    filled = Rect(0, 1 - share, 1, share)
    if ui.has_art(art):
        ui.picture(art, orb, part=filled)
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
