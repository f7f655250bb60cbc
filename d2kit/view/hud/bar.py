"""The bottom bar itself, with experience, and the two orbs that flank it."""

import math

from d2kit.data.values import WHITE
from d2kit.rules.combat.health import Health, Mana
from d2kit.rules.combat.progression import Experience, ProgressionRules, experience_for_level
from d2kit.view.hud.base import BLACK, BRIGHT, HudPart
from d2kit.view.hud.drawing import disc
from d2kit.view.hud.layout import bar_rect
from d2kit.view.hud.wording import out_of
from d2kit.view.widgets import Line, Rect, Ui, tooltip, translate

SETTLING_SECONDS = 0.25
LOW_HEALTH = 0.3
HEARTBEATS_A_SECOND = 1.4
NOTCHES = 10
PLAIN_RIM = 0x6B5B3C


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
        (health, mana), style = self._pools(), self.style
        if health:
            is_low = _share(health) < LOW_HEALTH
            beat = math.sin(math.tau * HEARTBEATS_A_SECOND * ui.seconds) if is_low else 0
            self._draw_orb(ui, -1, "orb-life", style.life, health, self._trails[0], max(beat, 0))
        if mana or ui.has_art("orb-holder-right"):
            self._draw_orb(ui, 1, "orb-mana", style.mana, mana, self._trails[1], 0)

    def _pools(self) -> tuple[Health | None, Mana | None]:
        return self.hero.get(Health), self.hero.get(Mana)

    def _draw_orb(
        self,
        ui: Ui,
        side: int,
        liquid: str,
        color: int,
        pool: Health | Mana | None,
        trail: float,
        alarm: float,
    ) -> None:
        style, bar = self.style, bar_rect(ui, self.style)
        end = bar.right if side > 0 else bar.x
        centre = Rect(end + side * style.orb[0], bar.bottom - style.orb[1], 0, 0)
        orb, share = centre.inset(-style.orb_radius), _share(pool)
        if ui.has_art("orb-empty"):
            ui.picture("orb-empty", orb)
        else:
            disc(ui, orb.inset(-3), PLAIN_RIM)
            disc(ui, orb, 0x121110)
        if alarm:
            disc(ui, orb, color, 0.3 * alarm)
        disc(ui, orb, BRIGHT, 0.45, Rect(0, 1 - trail, 1, max(trail - share, 0)))
        if ui.has_art(liquid):
            ui.picture(liquid, orb, part=Rect(0, 1 - share, 1, share))
        else:
            disc(ui, orb, color, part=Rect(0, 1 - share, 1, share))
        if 0 < share < 1:
            disc(ui, orb, color, 0.9, Rect(0, 1 - share, 1, 0.015))
        if ui.has_art("orb-glass"):
            ui.picture("orb-glass", orb)
        self._draw_holder(ui, side, end)
        ui.block(orb)
        if pool:
            ui.text(out_of(pool.current, pool.full), orb.inset(18, 0), 17, WHITE, "bold", "center")

    def _draw_holder(self, ui: Ui, side: int, bar_end: float) -> None:
        name = "orb-holder-right" if side > 0 else "orb-holder-left"
        width, height = ui.size_of(name)
        inner = bar_end - side * self.style.holder_overlap
        x = inner if side > 0 else inner - width
        ui.picture(name, Rect(x, ui.bounds.bottom - height, width, height))


def _share(pool: Health | Mana | None) -> float:
    return pool.current / pool.full if pool and pool.full else 0.0
