"""A skill's tooltip."""

from d2kit.arpg.combat.health import Mana
from d2kit.arpg.hero.ui.skill_facts import skill_facts
from d2kit.arpg.hud.ui.base import HudPart
from d2kit.arpg.hud.ui.wording import click_label, number
from d2kit.arpg.skills.book import Skill, points_in, rank_of, why_not_learnable
from d2kit.arpg.stats.stats import stats
from d2kit.view.widgets import Line, Ui, translate
from d2kit.view.wording import label_of

COST_COLOR = 0xA8C4FF


def skill_lines(ui: Ui, part: HudPart, skill: Skill) -> list[Line]:
    """What it is, and what it does at the hero's rank; at the first, if it is not known yet."""
    points, theme = points_in(part.hero, skill.name), ui.theme
    lines = [Line(label_of(skill), theme.heading, 20, "bold")]
    if skill.description:
        lines.append(Line(translate(skill.description), theme.faint, 15, "italic"))
    if points:
        rank = translate("Rank {rank}", rank=rank_of(part.world, part.hero, skill.name))
    else:
        rank = translate("First rank")
    lines += [Line(), Line(rank, theme.heading, 15, "bold")]
    lines += _facts(part, skill, max(points, 1))
    if skill.refusal and not part.holds(skill.if_):
        lines.append(Line(translate(skill.refusal), theme.warning))
    return lines


def learning_lines(ui: Ui, part: HudPart, skill: Skill) -> list[Line]:
    """What one more point would change, and whether it can be spent."""
    points, lines = points_in(part.hero, skill.name), []
    if 0 < points < skill.ranks:
        now = {line.text for line in _facts(part, skill, points)}
        following = _facts(part, skill, points + 1, part.style.good)
        if changes := [line for line in following if line.text not in now]:
            lines += [Line(), Line(translate("Next rank"), ui.theme.heading, 15, "bold"), *changes]
    if reason := why_not_learnable(part.world, part.hero, skill):
        return [*lines, Line(), Line(translate(reason), ui.theme.warning, 15)]
    prompt = translate("{button}: spend a point", button=click_label(ui))
    return [*lines, Line(), Line(prompt, ui.theme.heading, 15)]


def _facts(part: HudPart, skill: Skill, points: int, color: int | None = None) -> list[Line]:
    """What it does, in `color`, and then what it costs."""
    world, hero = part.world, part.hero
    rank = points + int(stats(world, hero)["skill-ranks"])
    lines = [Line(fact, color) for fact in skill_facts(world, hero, skill, rank, points)]
    if hero.has(Mana) and (cost := skill.mana.at(0, rank)) > 0:
        lines.append(Line(translate("Mana: {cost}", cost=number(cost)), COST_COLOR))
    if skill.cooldown:
        wait = translate("Cooldown: {seconds} s", seconds=number(skill.cooldown))
        lines.append(Line(wait, COST_COLOR))
    return lines
