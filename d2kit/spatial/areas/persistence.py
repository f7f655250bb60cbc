"""The areas' part in saves, loads and reloads."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from d2kit.core import Entity, Position
from d2kit.core.basics import Resident
from d2kit.core.plain import UnreadableStateError, check_range, expect, to_plain
from d2kit.core.world import Blueprint
from d2kit.data.dungeons import Floorplan
from d2kit.engine.api import Content, Game, Player, Plugin, Reloaded, World
from d2kit.engine.missing_content import announce_missing
from d2kit.engine.placements import Recipe
from d2kit.engine.players import party
from d2kit.engine.reload import ReloadPlan
from d2kit.engine.run import Run
from d2kit.engine.saves.repair import Repair, Saved
from d2kit.engine.saves.validation import PLACES
from d2kit.errors import ContentError, D2KitError, unknown
from d2kit.formats.resource import MemoryFile
from d2kit.spatial.areas.edits import UNRECORDED, update_area, use_floorplan
from d2kit.spatial.areas.travel import enter, home_area, prepare_area
from d2kit.spatial.maps.areas import Area, area_exists, area_map, new_floorplan, transformed_area
from d2kit.spatial.maps.exits import FIRST_START
from d2kit.spatial.maps.level import Areas
from d2kit.spatial.maps.objects import Placed, placements
from d2kit.spatial.sprites import Sprite

plugin = Plugin("persistence")


@plugin.hook("about")
def name_area(world: World, hero: Entity) -> dict[str, str]:
    absence = world.state(Run).away.get(hero[Player].number)
    return {"area": absence.area if absence else world.areas.of(hero)}


@plugin.hook("maps-used")
def visited_maps(world: World) -> list[str]:
    return list(world.state(Areas).visits)


@plugin.hook("plan-reload")
def plan_area_reload(world: World, plan: ReloadPlan) -> None:
    content, areas = plan.content, world.state(Areas)
    lost = {prefab for prefab, _ in plan.lost}
    for name in world.areas.names:
        floorplan, area = prepare_area(world, content, name), transformed_area(world, content, name)
        plan.steps.append(partial(_use_floorplan_in, world, name, floorplan))
        for thing in content.map(area.map).objects if area.map else ():
            if (prefab := thing.class_name.lower()) in lost:
                raise ContentError(thing.place, unknown("prefab", prefab, content.prefabs))
    for recipe, successor in plan.successors.items():
        after = content.blueprint(*successor)
        for sheet in _sheets_after(world, plan.entities[recipe], recipe, after):
            content.sprite(sheet)
    # If a lost prefab comes back, the map of the area in which one waited must make it again.
    placed, residents = world.stores[Placed.key], world.stores[Resident.key]
    for slot in (entity.slot for recipe in plan.lost for entity in plan.entities[recipe]):
        if placed.held[slot] and residents.held[slot]:
            objects = areas.visits[residents.read(slot, "area")].objects
            plan.steps.append(partial(objects.pop, placed.read(slot, "id"), None))


def _use_floorplan_in(world: World, area: str, floorplan: Floorplan | None) -> None:
    with world.visiting(area):
        use_floorplan(world, floorplan)


def _sheets_after(
    world: World, entities: list[Entity], recipe: Recipe, after: Blueprint
) -> set[str]:
    """The sheets that these will show: the prefab's if that changes, and else their own."""
    before = world.blueprint(*recipe).get(Sprite.key, {}).get("sheet")
    if (sheet := after.get(Sprite.key, {}).get("sheet")) != before:
        return {sheet} if sheet else set()
    sprites = world.stores[Sprite.key]
    slots = np.array([entity.slot for entity in entities])
    numbers = np.unique(sprites.columns["sheet"][slots[sprites.held[slots]]])
    return {world.symbols.names[number] for number in numbers.tolist()}


@plugin.on(Reloaded)
def follow_map_edits(world: World, event: Reloaded) -> None:
    """Update the current area to its map. Heroes whose area has gone wake in town."""
    areas = world.state(Areas)
    if not world.area:
        enter(world, home_area(world), FIRST_START)
    update_area(world)
    gone = (name for name in areas.visits if not area_exists(world.content, name))
    announce_missing(world, "areas", gone)


@plugin.hook("repair-save")
def drop_lost_areas(repair: Repair) -> None:
    areas = expect(dict, repair.states.get("areas"), "states.areas")
    visits = dict(expect(dict, areas.get("visits"), "areas.visits"))
    if repair.format == 1:
        _migrate_format_1(repair, expect(str, areas.get("current"), "areas.current"), visits)
    if not repair.areas or not visits.keys() >= set(repair.areas):
        raise UnreadableStateError("areas", "each must be one of states.areas.visits")
    current, lost = repair.areas[0], [name for name in visits if not _has_area(repair.game, name)]
    repair.lost[:0] = lost
    for saved in repair.entities:
        has = saved["has"]
        if Resident.key in has and Position.key not in has and saved.get("suspended"):
            raise UnreadableStateError(
                f"entity {saved['id']}", "it is in an area, but has no position"
            )
        area = has.get(Resident.key, {}).get("area", current)
        travels = Position.key not in has or Player.key in has or "parent" in saved
        if area in lost and travels and area in repair.areas and area != current:
            # They wait in the area with no name, from which they go home.
            has = saved["has"] = {key: one for key, one in has.items() if key != Resident.key}
            if current not in lost:
                has[Resident.key] = {"area": ""}
        elif area in lost and not travels:
            repair.gone.add(saved["id"])
        elif saved["id"] in repair.gone and Placed.key in has and area in visits:
            # If its prefab comes back, the map must make it again.
            objects = dict(visits[area].get("objects", {}))
            objects.pop(str(has[Placed.key].get("id", 0)), None)
            visits[area] = visits[area] | {"objects": objects}
    kept = {name: visit for name, visit in visits.items() if name not in lost}
    repair.states["areas"] = {key: one for key, one in areas.items() if key != "current"} | {
        "visits": kept
    }
    repair.areas = list(dict.fromkeys("" if name in lost else name for name in repair.areas))


def _migrate_format_1(repair: Repair, current: str, visits: dict[str, Saved]) -> None:
    """It had one live area, one automap and one journey, for all its players."""
    repair.areas = [current]
    for name, visit in visits.items():
        plan = _floorplan(repair.game.content, name, repair.seed, visit.get("objects", {}))
        seen = {"0": visit["explored"]} if visit.get("explored") else {}
        visits[name] = visit | {"floorplan": plan, "ground": UNRECORDED, "explored": seen}
    journey = repair.states.get("pending-travel", {})
    repair.states["pending-travel"] = {"by-couch": {}}
    if journey.get("to"):
        arrival = [journey["to"], journey.get("at", ""), journey.get("point")]
        repair.states["pending-travel"]["by-couch"]["0"] = arrival


def _floorplan(content: Content, name: str, seed: int, objects: dict[str, str]) -> Saved | None:
    """Regenerate the floorplan that format 1 left out, unless the recipe has changed."""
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


def _has_area(game: Game, name: str) -> bool:
    """Whether the game still has an area. A map from the command line goes by its path."""
    if name in game.content.table(Area) or isinstance(
        game.content.loose_maps.get(name), MemoryFile
    ):
        return True
    if Path(name).is_absolute():
        return Path(name).is_file() and game.find_area(name) == name
    try:
        return bool(Path(name).suffix) and game.content.files.exists(f"assets/{name}")
    except ContentError:
        return False


@plugin.hook("before-load")
def load_current_area(world: World) -> None:
    areas = world.state(Areas)
    for entity in party(world):
        if not entity.get(Position):
            raise UnreadableStateError("run.heroes", f"{entity!r} has no position")
    for name, visit in areas.visits.items():
        for coordinate in visit.left_at or ():
            check_range(PLACES, coordinate, f"areas.visits.{name}.left-at")
    for name in filter(None, world.areas.names):
        _use_floorplan_in(world, name, prepare_area(world, world.content, name))
