"""Bringing the snapshot in a save of an earlier format up to date."""

from contextlib import suppress
from typing import Any

from d2kit.core.plain import to_plain
from d2kit.data.content import Content
from d2kit.errors import D2KitError
from d2kit.rules.areas.atlas import Area, area_map, new_floorplan
from d2kit.rules.areas.edits import UNRECORDED
from d2kit.rules.areas.objects import placements
from d2kit.rules.combat.factions import bits_and_foes

Saved = dict[str, Any]


def from_format_1(content: Content, world: Saved) -> Saved:
    """It held no floorplans, and nothing by which to tell what an edit has changed."""
    areas, infested = world["states"]["areas"], _areas_with_foes(content, world)
    visits = {
        name: visit
        | {
            "floorplan": _floorplan(content, name, world["seed"], visit.get("objects", {})),
            "ground": UNRECORDED,
            "has-foes": name in infested,
        }
        for name, visit in areas["visits"].items()
    }
    states = world["states"] | {"areas": areas | {"visits": visits}}
    return world | {"states": states, "prefabs": []}


def _floorplan(content: Content, name: str, seed: int, objects: dict[str, str]) -> Saved | None:
    """What the seed gives, unless the area's objects show that the recipe has changed."""
    area = content.table(Area).get(name)
    if area is None or not area.dungeon:
        return None
    with suppress(D2KitError):  # Entering it will tell why.
        plan = new_floorplan(content, area, seed)
        now = placements(content, area_map(content, area, seed, plan))
        then = {int(id): one for id, one in objects.items() if not one or one in content.prefabs}
        if then.items() <= {one.id: one.prefab for one in now}.items():
            return to_plain(plan)
    return None


def _areas_with_foes(content: Content, world: Saved) -> set[str]:
    sides, found = content.derived(bits_and_foes), set()

    def side_of(has: Saved) -> tuple[int, int]:
        """A creature whose prefab has gone is taken for a foe of all."""
        prefab = content.prefabs.get(has.get("origin", {}).get("prefab"))
        given = prefab.components.get("faction", {}) if prefab else {}
        return sides.get({**given, **has["faction"]}.get("name", ""), (-1, 0))

    sided = [saved["has"] for saved in world["entities"] if "faction" in saved["has"]]
    foes = next((side_of(has)[1] for has in sided if "player" in has), 0)
    for has in sided:
        if "health" in has and not has["health"].get("dead") and side_of(has)[0] & foes:
            found.add(has.get("resident", {}).get("area", world["states"]["areas"]["current"]))
    return found
