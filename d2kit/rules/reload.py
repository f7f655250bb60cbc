"""Hot reload: new content takes the place of the old between ticks, wholly or not at all."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from d2kit.core.basics import Configured, Origin
from d2kit.core.entity import Entity
from d2kit.core.schedule import in_order
from d2kit.core.world import Blueprint
from d2kit.data.content import ASSETS, Content
from d2kit.data.dungeons import Floorplan
from d2kit.data.tables import Mistakes
from d2kit.errors import BrokenContentError, ContentError, Place, unknown
from d2kit.formats.disk import path_key
from d2kit.rules.appearance import Sprite
from d2kit.rules.areas.atlas import area_exists, find_area
from d2kit.rules.areas.edits import fit_area, use_floorplan
from d2kit.rules.areas.level import Areas
from d2kit.rules.areas.objects import Placed, Recipe
from d2kit.rules.areas.travel import Resident, prepare_area
from d2kit.rules.game import Game
from d2kit.rules.losses import announce_lost, announce_missing
from d2kit.rules.players import heroes
from d2kit.rules.renewal import dropped_fields, renew_values
from d2kit.rules.reshaping import reshape
from d2kit.rules.script_errors import blaming_scripts, report_failure
from d2kit.rules.world import Reloaded, World


def reload_game(game: Game, changed: Iterable[str] = (), world: World | None = None) -> Game:
    """The game as its files now are, which `world` then runs on.

    `changed` must hold every map, sprite and sound that was saved since the last good load, or
    a folder or zip around it. If anything is wrong this raises `D2KitError`, and leaves the world
    as it was.
    """
    paths = list(map(Path, changed))
    only_assets = paths and all(path.is_file() and _is_asset(game, path) for path in paths)
    # A deleted file may be one that the tables name.
    new = _with_same_tables(game) if only_assets else game.source.load(game)
    files = tuple(dict.fromkeys(_changed_files(game, new, paths)))
    mistakes = Mistakes()
    new.content.take_over(game.content, files, mistakes)
    if mistakes:
        raise BrokenContentError(mistakes)
    if world is not None:
        entities = _by_recipe(world)
        with blaming_scripts():
            plan = prepare_area(world, new.content, world.state(Areas).current)
            successors = _rehearse(world, new.content, entities)
        try:
            _adopt(world, new, entities, successors, plan, has_new_code=new.scripts != game.scripts)
            catch_up(world, files)
        except Exception as error:  # In an author's handler, which nothing could rehearse.
            report_failure(world, error, Place("the reload"))
    return new


def _is_asset(game: Game, path: Path) -> bool:
    """Whether it is an `assets` folder or lies in one, spelt as any system may spell it."""
    key = path_key(f"{path.as_posix()}/")
    roots = (layer.root.resolve().as_posix() for layer in game.content.files.layers)
    return any(key.startswith(path_key(f"{root}/{ASSETS}/")) for root in roots)


def _changed_files(old: Game, new: Game, paths: list[Path]) -> Iterator[str]:
    """Nothing tells what a zip, a mod or a deleted folder held, so then all assets count."""
    old_roots, roots = (
        [layer.root.resolve() for layer in game.content.files.layers] for game in (old, new)
    )
    is_unknown = roots != old_roots
    for path in paths:
        yield str(path)
        if path in roots:
            is_unknown = True
        elif _is_asset(new, path) and path.is_dir():
            yield from map(str, path.rglob("*"))
        elif _is_asset(new, path) and not path.suffix:
            is_unknown = True
    if is_unknown:
        yield from (file.path for file in new.content.files.listing(ASSETS))
        in_use = (*old.content.maps.values(), *old.content.generated.values())
        yield from (file for tile_map in in_use for file in tile_map.files)
        yield from (file for sprite in old.content.sprites.values() for file in sprite.files)


def _with_same_tables(game: Game) -> Game:
    game.content.files.forget()
    return replace(game, content=replace(game.content, sprites={}, maps={}, generated={}))


def catch_up(world: World, changed: tuple[str, ...] = ()) -> None:
    """Fit the world to content that may have been edited. Where none was, nothing changes."""
    fit_area(world)
    visited = world.state(Areas).visits
    announce_missing(
        world, "areas", (one for one in visited if not area_exists(world.content, one))
    )
    world.emit(Reloaded(changed))


def _by_recipe(world: World) -> dict[Recipe, list[Entity]]:
    origins, grouped = world.stores[Origin.key], dict[Recipe, list[Entity]]()
    for entity in world.in_slots(origins.held.nonzero()[0]):
        recipe = origins.read(entity.slot, "prefab"), origins.read(entity.slot, "overrides")
        grouped.setdefault(recipe, []).append(entity)
    return grouped


def _rehearse(
    world: World, content: Content, entities: dict[Recipe, list[Entity]]
) -> dict[Recipe, Recipe]:
    """Do all that could fail. Gives what each recipe becomes, unless its prefab has gone."""
    in_order(content.plugins.systems.values())
    area = find_area(content, world.state(Areas).current)
    drawn = content.map(area.map).objects if area.map else ()
    places = {thing.class_name.lower(): thing.place for thing in drawn}
    places |= {hero[Origin].prefab: Place("the hero") for hero in heroes(world)}
    successors = {}
    for prefab, overrides in entities:
        if not prefab or prefab in content.prefabs:
            successors[prefab, overrides] = prefab, surviving_overrides(content, prefab, overrides)
        elif prefab in places:
            raise ContentError(places[prefab], unknown("prefab", prefab, content.prefabs))
    for recipe, successor in successors.items():
        for sheet in _sheets_after(world, entities[recipe], recipe, content.blueprint(*successor)):
            content.sprite(sheet)
    return successors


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


def surviving_overrides(content: Content, prefab: str, overrides: str) -> str:
    """Overrides that the new tables refuse are dropped, until the map gives them again."""
    try:
        content.blueprint(prefab, overrides)
    except ContentError:
        return ""
    return overrides


def _adopt(
    world: World,
    game: Game,
    entities: dict[Recipe, list[Entity]],
    successors: dict[Recipe, Recipe],
    plan: Floorplan | None,
    has_new_code: bool,
) -> None:
    lost = [recipe for recipe in entities if recipe not in successors]
    announce_lost(world, (prefab for prefab, _ in lost))
    for recipe in lost:
        for entity in entities[recipe]:
            if entity.alive:
                _forget_placing(world, entity)
                entity.despawn()
    before = {recipe: world.blueprint(*recipe) for recipe in successors}
    world.content, world.config = game.content, game.config
    stores, states = dict(world.stores), dict(world.states)
    world.install(game.content.plugins)
    if has_new_code:
        announce_lost(world, dropped_fields(world, stores, states))
        renew_values(world)
    for recipe, successor in successors.items():
        after = world.blueprint(*successor)
        for entity in entities[recipe] if after != before[recipe] else ():
            if entity.alive:
                world.stores[Origin.key].update(entity.slot, {"overrides": successor[1]})
                reshape(world, entity, before[recipe], after)
    use_floorplan(world, plan)
    world.clear_caches()
    for entity in world.having():
        world.emit(Configured(entity))


def _forget_placing(world: World, entity: Entity) -> None:
    """If its prefab comes back, the map of the area in which it waited must make it again."""
    placed, residents = world.stores[Placed.key], world.stores[Resident.key]
    if placed.held[entity.slot] and residents.held[entity.slot]:
        visit = world.state(Areas).visits[residents.read(entity.slot, "area")]
        visit.objects.pop(placed.read(entity.slot, "id"), None)
