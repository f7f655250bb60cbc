"""Fitting a save to a game whose author has since taken things away."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from d2kit.core.basics import Origin, Position
from d2kit.errors import ContentError
from d2kit.rules.areas.atlas import Area
from d2kit.rules.areas.level import Areas
from d2kit.rules.areas.objects import Placed
from d2kit.rules.areas.travel import FIRST_START, Resident, enter
from d2kit.rules.combat.progression import Experience
from d2kit.rules.controls import Hotbar, home_area
from d2kit.rules.game import Game
from d2kit.rules.players import Player, heroes
from d2kit.rules.reload import surviving_overrides
from d2kit.rules.skills.book import Skill, Skills
from d2kit.rules.stats import refresh
from d2kit.rules.world import World

Saved = dict[str, Any]


def without_the_lost(game: Game, world: Saved) -> tuple[Saved, list[str]]:
    """A snapshot less the entities of lost prefabs and areas, and the names of those."""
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
    return world | {"states": states, "entities": kept}, lost


def come_home(game: Game, world: World) -> None:
    """Heroes whose area is lost wake in town."""
    areas = world.state(Areas)
    if not areas.current:
        enter(world, home_area(world) if areas.visits else game.first_area(), FIRST_START)


def refund_lost_skills(world: World) -> list[str]:
    table, lost = world.table(Skill), []
    for hero in heroes(world):
        hotbar = hero[Hotbar]
        hotbar.skills = tuple(name if name in table else "" for name in hotbar.skills)
        learned = hero[Skills].learned if hero.has(Skills) else {}
        if names := [name for name in learned if name not in table]:
            hero[Skills].learned = {name: learned[name] for name in learned if name in table}
            if hero.has(Experience):
                hero[Experience].skill_points += sum(learned[name] for name in names)
            refresh(world, hero)
            lost += names
    return lost


def _has_area(game: Game, name: str) -> bool:
    """A map that was named on the command line goes by its path."""
    if name in game.content.table(Area):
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
