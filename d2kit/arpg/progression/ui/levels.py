"""Experience on the bar, unspent points, and levels in the menus."""

import math
from collections.abc import Callable

from d2kit.arpg.hud.ui.base import BLACK, HudPart
from d2kit.arpg.hud.ui.layout import above_bar
from d2kit.arpg.hud.ui.messages import NoticeList
from d2kit.arpg.hud.ui.panels import listed_panels
from d2kit.arpg.progression.experience import (
    Experience,
    LevelGained,
    ProgressionRules,
    area_level,
    experience_for_level,
)
from d2kit.core import Event
from d2kit.data.translation import translate
from d2kit.engine.api import Plugin, RunSummary, World
from d2kit.engine.run import Player
from d2kit.view.scenes.messages import player_name
from d2kit.view.widgets import Line, Rect, Ui, button, tooltip

plugin = Plugin("progression")

POINTS_SIZE = (150, 30)
PULSES_A_SECOND = 0.7
NOTCHES = 10


def level_progress(part: HudPart) -> tuple[float, str]:
    """How far the hero is towards its next level: as a share, and in words."""
    world, experience = part.world, part.hero[Experience]
    if experience.level >= world.rules(ProgressionRules).highest_level:
        return 1.0, translate("The highest level")
    start, end = (experience_for_level(world, experience.level + step) for step in (0, 1))
    text = translate("Experience {points}", points=f"{int(experience.points)} / {int(end)}")
    return (experience.points - start) / max(end - start, 1), text


@plugin.hook("draw-groove")
def draw_experience(part: HudPart, ui: Ui, groove: Rect) -> None:
    if not part.hero.has(Experience):
        return
    share, text = level_progress(part)
    ui.fill(groove, BLACK, 0.6)
    ui.picture("bar-fill", groove, part.style.experience, part=Rect(0, 0, share, 1))
    for notch in groove.columns(NOTCHES)[1:]:
        ui.fill(notch._replace(width=1), BLACK, 0.6)
    if ui.region(groove.inset(0, -4), focusable=False).hovered:
        level = translate("Level {level}", level=part.hero[Experience].level)
        lines = [Line(level, ui.theme.heading, face="bold"), Line(text)]
        tooltip(ui, groove, lines, above=True)


@plugin.screen("point-buttons")
class PointButtons(HudPart):
    order = 23
    is_docked = is_retained = True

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


@plugin.hook("notices")
def level_notices() -> dict[type[Event], Callable[..., None]]:
    def post(part: NoticeList, event: LevelGained) -> None:
        if event.entity == part.hero:
            text = translate("You have reached level {level}", level=event.level)
            part.notices.post(LevelGained, text, part.style.experience)
        elif event.entity.has(Player):
            name, level = player_name(event.entity), event.level
            text = translate("{name} has reached level {level}", name=name, level=level)
            part.notices.post((LevelGained, name), text, part.style.experience)

    return {LevelGained: post}


@plugin.hook("area-note")
def area_level_text(world: World) -> str:
    return translate("Level {level}", level=area_level(world))


@plugin.hook("standing")
def level_and_hero(about: RunSummary, hero: str) -> str:
    return translate("Level {level} {hero}", level=about.level, hero=hero)


@plugin.hook("figure")
def level_figure(about: RunSummary) -> tuple[str, str]:
    return translate("Level"), str(about.level)
