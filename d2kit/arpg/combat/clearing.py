"""Clearing an area: when its last monster dies, or an edit takes that monster away."""

from d2kit.arpg.combat.factions import Faction, bits_and_foes
from d2kit.arpg.combat.health import DeathSettled, Health
from d2kit.core import Columns, Event
from d2kit.engine.api import Content, Context, Notice, Plugin, World, hero, heroes
from d2kit.engine.saves.repair import Repair, Saved
from d2kit.jit import kernel
from d2kit.spatial.api import current_level
from d2kit.spatial.areas.edits import AreaUpdated
from d2kit.spatial.maps.level import current_visit

plugin = Plugin("clearing")


class AreaCleared(Event):
    """An area's last monster has died."""

    area: str


@plugin.on(DeathSettled, "travel.notice-area-cleared")
def clear_after_death(world: World, event: DeathSettled) -> None:
    """Clear the area if no foe is left. Not on `Died`: a monster may split as it dies."""
    if not current_visit(world).cleared and event.side & _foes(world) and not _has_foes(world):
        _clear(world)


@plugin.system("clearing", before="exits")
def note_foes(world: World) -> None:
    """Notes whether any monster is left in the area."""
    current_visit(world).has_foes = _has_foes(world)


@plugin.on(AreaUpdated)
def clear_after_edit(world: World, event: AreaUpdated) -> None:
    visit = current_visit(world)
    had_foes, visit.has_foes = visit.has_foes, _has_foes(world)
    if had_foes and not visit.has_foes and not visit.cleared:
        world.emit(Notice("The last monsters here are no longer in the game"))
        _clear(world)


def _clear(world: World) -> None:
    current_visit(world).cleared = True
    world.emit(AreaCleared(world.area))
    Context.of(world, hero(world)).but(is_for_party=True).run(current_level(world).area.on_cleared)


def _foes(world: World) -> int:
    """The bits of the factions that fight the heroes."""
    foes = 0
    for entity in heroes(world):
        foes |= faction.foes if (faction := entity.get(Faction)) else 0
    return foes


def _has_foes(world: World) -> bool:
    return _any_living(world.columns(Faction), world.columns(Health), _foes(world))


@kernel
def _any_living(factions: Columns, healths: Columns, sides: int) -> bool:
    for slot in range(len(factions)):
        faction, health = factions[slot], healths[slot]
        if faction.present and faction.own_bit & sides and health.present and not health.dead:
            return True
    return False


@plugin.hook("repair-save")
def note_foes_in_format_1(repair: Repair) -> None:
    if repair.format == 1:
        areas = repair.states["areas"]
        infested = _areas_with_foes(repair.game.content, repair.entities, repair.areas[0])
        for name, visit in areas["visits"].items():
            areas["visits"][name] = visit | {"has-foes": name in infested}


def _areas_with_foes(content: Content, entities: list[Saved], current: str) -> set[str]:
    sides, found = content.derived(bits_and_foes), set()

    def side_of(has: Saved) -> tuple[int, int]:
        """A saved creature's faction bit and foes. One whose prefab has gone is a foe of all."""
        prefab = content.prefabs.get(has.get("origin", {}).get("prefab"))
        given = prefab.components.get("faction", {}) if prefab else {}
        return sides.get({**given, **has["faction"]}.get("name", ""), (-1, 0))

    sided = [saved["has"] for saved in entities if "faction" in saved["has"]]
    foes = next((side_of(has)[1] for has in sided if "player" in has), 0)
    for has in sided:
        if "health" in has and not has["health"].get("dead") and side_of(has)[0] & foes:
            found.add(has.get("resident", {}).get("area", current))
    return found
