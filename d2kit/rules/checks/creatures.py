"""Which monsters a map object stands for."""

from collections import Counter

from d2kit.rules.ai.elites import Pack
from d2kit.rules.areas.objects import Recipe
from d2kit.rules.checks.survey import Survey
from d2kit.rules.combat.factions import Faction, bits_and_foes
from d2kit.rules.combat.health import Health


def mortals_among(survey: Survey, recipe: Recipe) -> Counter[Recipe]:
    """Itself, or the most that its pack may hold: those that can die."""
    parts = survey.parts(recipe)
    found = Counter[Recipe]([recipe] if Health.key in parts and Pack.key not in parts else [])
    # With a mistake in the tables, a pack may hold itself or what does not exist.
    for members in parts.get(Pack.key, {}).get("members", ()) if survey.is_whole else ():
        for one, count in mortals_among(survey, (members.prefab, "")).items():
            found[one] += count * round(members.number.bounds()[1])
    return found


def foes_among(survey: Survey, recipe: Recipe) -> list[Recipe]:
    """Of those, the ones that fight a hero."""
    sides = survey.content.derived(bits_and_foes)

    def side_of(one: Recipe) -> tuple[int, int]:
        return sides.get(survey.parts(one).get(Faction.key, {}).get("name", ""), (0, 0))

    foes = [side_of((hero, ""))[1] for hero in survey.heroes]
    return [
        one for one in mortals_among(survey, recipe) if any(side_of(one)[0] & bits for bits in foes)
    ]
