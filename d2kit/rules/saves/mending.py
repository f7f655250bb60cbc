"""Fitting a save to a game whose author has since taken things away."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from d2kit.core.basics import Origin, Position
from d2kit.core.plain_reader import from_plain
from d2kit.errors import ContentError
from d2kit.formats.resource import MemoryFile
from d2kit.rules.areas.atlas import Area
from d2kit.rules.areas.exits import FIRST_START
from d2kit.rules.areas.level import Areas
from d2kit.rules.areas.objects import Placed
from d2kit.rules.areas.travel import Resident, enter
from d2kit.rules.controls import home_area
from d2kit.rules.game import Game
from d2kit.rules.items.catalogue import Item
from d2kit.rules.items.ground import Pickup, give
from d2kit.rules.players import Notice, Player, hero
from d2kit.rules.reload import surviving_overrides
from d2kit.rules.world import World

Saved = dict[str, Any]


def without_the_lost(game: Game, world: Saved) -> tuple[Saved, list[str], list[Saved]]:
    """A snapshot less the entities of lost prefabs and areas, the names of those, and the items."""
    areas = world["states"]["areas"]
    lost_areas = [name for name in areas["visits"] if not _has_area(game, name)]
    lost, gone, entities = list(lost_areas), set[str](), []
    unplaced: dict[str, set[str]] = defaultdict(set)
    for saved in world["entities"]:
        has, origin = saved["has"], saved["has"].get(Origin.key, {})
        prefab, overrides = origin.get("prefab", ""), origin.get("overrides", "")
        if prefab and prefab not in game.content.prefabs:
            lost.append(prefab)
            prefab = game.config.hero if Player.key in has else None
        area = has.get(Resident.key, {}).get("area", areas["current"])
        travels = Position.key not in has or Player.key in has or "parent" in saved
        if prefab is None or (area in lost_areas and not travels):
            gone.add(saved["id"])
            if Placed.key in has:  # If its prefab comes back, the map must make it again.
                unplaced[area].add(str(has[Placed.key].get("id", 0)))
            continue
        if prefab == origin.get("prefab", "") and not overrides:
            entities.append(saved)
            continue
        overrides = overrides and surviving_overrides(game.content, prefab, overrides)
        mended = {Origin.key: {"prefab": prefab, "overrides": overrides}}
        entities.append(saved | {"has": has | mended})
    _add_descendants(gone, entities)
    visits = {
        name: _without_objects(visit, unplaced[name])
        for name, visit in areas["visits"].items()
        if name not in lost_areas
    }
    current = "" if areas["current"] in lost_areas else areas["current"]
    states = world["states"] | {"areas": areas | {"current": current, "visits": visits}}
    kept = [saved for saved in entities if saved["id"] not in gone]
    pickups = (
        saved["has"].get(Pickup.key, {}) for saved in world["entities"] if saved["id"] in gone
    )
    items = [pickup["item"] for pickup in pickups if pickup.get("item")]
    return world | {"states": states, "entities": kept}, lost, items


def hand_over_quest_items(world: World, lost: list[Saved]) -> None:
    """Without one that lay in a lost area, a quest could never end."""
    for item in from_plain(world, list[Item], lost, "pickup.item"):
        if item.row(world.content).quest:
            give(world, hero(world), item)
            world.emit(Notice(f"You have been given: {' '.join(item.name_parts(world.content))}"))


def come_home(game: Game, world: World) -> None:
    """Heroes whose area is lost wake in town."""
    areas = world.state(Areas)
    if not areas.current:
        enter(world, home_area(world) if areas.visits else game.first_area(), FIRST_START)


def _has_area(game: Game, name: str) -> bool:
    """A map that was named on the command line goes by its path."""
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


def _without_objects(visit: Saved, ids: set[str]) -> Saved:
    if not ids:
        return visit
    return visit | {"objects": {id: one for id, one in visit["objects"].items() if id not in ids}}


def _add_descendants(ids: set[str], entities: list[Saved]) -> None:
    children = defaultdict(list)
    for saved in entities:
        children[saved.get("parent")].append(saved["id"])
    unvisited = list(ids)
    while unvisited:
        found = children.pop(unvisited.pop(), [])
        ids.update(found)
        unvisited += found
