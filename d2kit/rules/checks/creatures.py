"""Which monsters a map object stands for."""

from collections import Counter

from d2kit.rules.ai.elites import Pack
from d2kit.rules.areas.objects import Placement
from d2kit.rules.checks.survey import Recipe, Survey
from d2kit.rules.combat.factions import Faction, bits_and_foes
from d2kit.rules.combat.health import Health


def mortals_among(survey: Survey, placed: Placement | Recipe) -> Counter[Recipe]:
    """Itself, or the most that its pack may hold: those that can die."""
    parts = survey.parts(placed)
    recipe = (placed.prefab, placed.overrides) if isinstance(placed, Placement) else placed
    found = Counter[Recipe]([recipe] if Health.key in parts and Pack.key not in parts else [])
    # With a mistake in the tables, a pack may hold itself or what does not exist.
    for members in parts.get(Pack.key, {}).get("members", ()) if survey.is_whole else ():
        for one, count in mortals_among(survey, (members.prefab, "")).items():
            found[one] += count * round(members.number.bounds()[1])
    return found


def foes_among(survey: Survey, placed: Placement | Recipe) -> list[Recipe]:
    """Of those, the ones that fight a hero."""
    sides = survey.content.derived(bits_and_foes)

    def side_of(recipe: Recipe) -> tuple[int, int]:
        return sides.get(survey.parts(recipe).get(Faction.key, {}).get("name", ""), (0, 0))

    foes = [side_of((hero, ""))[1] for hero in survey.heroes]
    return [
        one for one in mortals_among(survey, placed) if any(side_of(one)[0] & bits for bits in foes)
    ]
