"""Hot reload: new content takes the place of the old between ticks, wholly or not at all."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from d2kit.core.basics import Configured, Origin
from d2kit.core.entity import Entity
from d2kit.core.schedule import in_order
from d2kit.data.content import ASSETS, Content
from d2kit.data.tables import Mistakes
from d2kit.errors import BrokenContentError, ContentError, Place, unknown
from d2kit.rules.appearance import Sprite
from d2kit.rules.areas.atlas import area_map, find_area
from d2kit.rules.areas.level import Areas, terrain_of
from d2kit.rules.areas.objects import placements, sync_objects
from d2kit.rules.areas.travel import settle
from d2kit.rules.game import Game
from d2kit.rules.players import heroes
from d2kit.rules.reshaping import reshape
from d2kit.rules.world import Reloaded, World

Recipe = tuple[str, str]
"""A prefab and overrides."""


def reload_game(game: Game, changed: Iterable[str] = (), world: World | None = None) -> Game:
    """The game as its files now are, which `world` then runs on.

    `changed` must hold every map, sprite and sound that was saved since the last good load.
    If anything is wrong this raises `D2KitError`, and leaves the world as it was.
    """
    changed = tuple(changed)
    new = _with_same_tables(game) if _are_saved_assets(game, changed) else game.source.load(game)
    mistakes = Mistakes()
    new.content.take_over(game.content, changed, mistakes)
    if mistakes:
        raise BrokenContentError(mistakes)
    if world is not None:
        entities = _by_recipe(world)
        successors = _rehearse(world, new.content, entities)
        _adopt(world, new, entities, successors)
        catch_up(world, changed)
    return new


def _are_saved_assets(game: Game, changed: tuple[str, ...]) -> bool:
    """Whether the tables can be left unread. A deleted file may be one that they name."""
    folders = [folder.resolve() for folder in game.content.files.watched(ASSETS) if folder.is_dir()]
    files = [Path(path) for path in changed]
    return bool(files) and all(
        file.is_file() and any(map(file.is_relative_to, folders)) for file in files
    )


def _with_same_tables(game: Game) -> Game:
    game.content.files.forget()
    return replace(game, content=replace(game.content, sprites={}, maps={}, generated={}))


def catch_up(world: World, changed: tuple[str, ...] = ()) -> None:
    """Fit the world to content that may have been edited. Where none was, nothing changes."""
    sync_objects(world)
    settle(world)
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
    tile_map = area_map(content, find_area(content, world.state(Areas).current), world.seed)
    terrain_of(tile_map, frozenset(content.prefabs))
    placed = {(one.prefab, one.overrides) for one in placements(content, tile_map)}
    places = {thing.class_name.lower(): thing.place for thing in tile_map.objects}
    places |= {hero[Origin].prefab: Place("the hero") for hero in heroes(world)}
    successors = {}
    for prefab, overrides in entities:
        if not prefab or prefab in content.prefabs:
            successors[prefab, overrides] = prefab, surviving_overrides(content, prefab, overrides)
        elif prefab in places:
            raise ContentError(places[prefab], unknown("prefab", prefab, content.prefabs))
    for recipe in sorted({*placed, *successors.values()}):
        if sprite := content.blueprint(*recipe).get(Sprite.key):
            content.sprite(sprite["sheet"])
    return successors


def surviving_overrides(content: Content, prefab: str, overrides: str) -> str:
    """Overrides that the new tables refuse are dropped, until the map gives them again."""
    try:
        content.blueprint(prefab, overrides)
    except ContentError:
        return ""
    return overrides


def _adopt(
    world: World, game: Game, entities: dict[Recipe, list[Entity]], successors: dict[Recipe, Recipe]
) -> None:
    for recipe in [recipe for recipe in entities if recipe not in successors]:
        for entity in entities[recipe]:
            if entity.alive:
                entity.despawn()
    before = {recipe: world.blueprint(*recipe) for recipe in successors}
    world.content, world.config = game.content, game.config
    world.install(game.content.plugins)
    for recipe, successor in successors.items():
        after = world.blueprint(*successor)
        for entity in entities[recipe] if after != before[recipe] else ():
            if entity.alive:
                world.stores[Origin.key].update(entity.slot, {"overrides": successor[1]})
                reshape(world, entity, before[recipe], after)
    world.clear_caches()
    for entity in world.having():
        world.emit(Configured(entity))
