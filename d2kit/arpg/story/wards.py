"""Objectives that keep someone alive: an escort, and a defence."""

from typing import Annotated

from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.story.cast import place_named
from d2kit.arpg.story.objectives import Goal, Mortal, prefab_label
from d2kit.core import Entity, Seconds, Tiles
from d2kit.data.translation import translatable
from d2kit.data.values import MayName, Text
from d2kit.engine.api import Content, Context, Effects, Plugin, World
from d2kit.engine.kinds import of_kind

plugin = Plugin("wards")

ESCORT = translatable("Escort {name}")
DEFEND = translatable("Defend {name}")


def wards_here(world: World, prefab: str) -> list[Entity]:
    """The living of a kind in the current area."""
    mortals = world.stores[Health.key].present.nonzero()[0]
    return list(filter(is_living, of_kind(world, mortals, prefab)))


@plugin.objective("escort")
def escort(
    content: Content,
    ward: Mortal,
    to: Annotated[str, MayName(("areas", "prefabs"))],
    within: Tiles = 3,
    text: Text = "",
    then: Effects = (),
) -> Goal:
    """It comes to an area, or this near a map object or a prefab. If it dies, the quest is lost."""

    def has_arrived(context: Context) -> bool:
        if not (wards := wards_here(context.world, ward)) or context.world.area == to:
            return bool(wards)
        goal = place_named(context, to)
        return goal is not None and any(one.position.distance_to(goal) <= within for one in wards)

    plain = ESCORT.format(name=prefab_label(content, ward))
    return Goal(f"escort {ward} {to}", text, then, plain, has_arrived, ward=ward)


@plugin.objective("defend")
def defend(
    content: Content, ward: Mortal, seconds: Seconds, text: Text = "", then: Effects = ()
) -> Goal:
    """It lives so long, with a hero in its area. If it dies, the quest is lost."""

    def is_attended(context: Context) -> bool:
        return bool(wards_here(context.world, ward))

    plain = DEFEND.format(name=prefab_label(content, ward))
    return Goal(f"defend {ward}", text, then, plain, is_attended, seconds, "while", ward)
