"""What `d2kit check` needs to know of skills."""

from collections.abc import Iterator

from d2kit.arpg.skills.book import Skill
from d2kit.core.world import Blueprint
from d2kit.data.content import Content
from d2kit.data.values import calls_in
from d2kit.engine.api import Plugin
from d2kit.engine.checks.survey import Facts, Survey

plugin = Plugin("skill-checks")


@plugin.hook("facts")
def skill_facts(survey: Survey) -> Iterator[Facts]:
    learnable = [row.name for row in survey.content.table(Skill) if row.tree]
    never_set = "the skill '{name}' has no :tree, and nothing knows or teaches it"
    yield Facts("skills", learnable, never_set)


@plugin.hook("attack-range")
def longest_range(content: Content) -> float:
    return max((row.range for row in content.table(Skill) if row.effects), default=0)


@plugin.hook("stances-needed")
def skill_stances(content: Content, parts: Blueprint) -> Iterator[tuple[str, str]]:
    skills = content.table(Skill)
    for name in _skills_of(parts):
        if name in skills and skills[name].effects:
            yield skills[name].stance, f"for the skill '{name}'"


def _skills_of(parts: Blueprint) -> Iterator[str]:
    yield from parts.get("skills", {}).get("known", ())
    for call in calls_in(parts.get("brain", {}).get("behaviours", ())):
        if call.kind == "behaviour" and call.word.name in ("attack", "use"):
            yield call.argument("skill") or parts.get("weapon", {}).get("skill", "attack")
