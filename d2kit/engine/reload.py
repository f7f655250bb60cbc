"""Hot reload: new content takes the place of the old between ticks, wholly or not at all."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from d2kit.core import Entity, Origin
from d2kit.core.schedule import in_order
from d2kit.data.config import CONFIG_FILE
from d2kit.data.content import ASSETS, Content
from d2kit.data.tables import Mistakes
from d2kit.engine.game import Game
from d2kit.engine.missing_content import announce_lost
from d2kit.engine.placements import Recipe
from d2kit.engine.run import Run
from d2kit.engine.script_errors import blaming_scripts, report_failure
from d2kit.engine.updates import apply_prefab_change, dropped_fields, upgrade_values
from d2kit.engine.world import Reloaded, World
from d2kit.errors import BrokenContentError, ContentError, Place, unknown
from d2kit.formats.disk import path_key


@dataclass
class ReloadPlan:
    """What a reload will do to a world. Each `plan-reload` hook may add to it, or raise."""

    content: Content
    entities: dict[Recipe, list[Entity]]
    successors: dict[Recipe, Recipe] = field(default_factory=dict)
    """What each recipe becomes, unless its prefab has gone."""
    steps: list[Callable[[], object]] = field(default_factory=list)
    """To run once the world has the new content."""

    @property
    def lost(self) -> list[Recipe]:
        return [recipe for recipe in self.entities if recipe not in self.successors]


def reload_game(game: Game, changed: Iterable[str] = (), world: World | None = None) -> Game:
    """Load a game's files again, and switch `world` over to them.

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
    if world is not None and new.content.plugins.included != game.content.plugins.included:
        raise ContentError(Place(CONFIG_FILE), "a change of :plugins or :without needs a new run")
    if world and world.outbox and (new.scripts, new.config) != (game.scripts, game.config):
        problem = "guests are sent only tables and assets; undo this edit, or host again"
        raise ContentError(Place(f"{CONFIG_FILE} or the game's Python"), problem)
    new.content.take_over(game.content, files, mistakes)
    if mistakes:
        raise BrokenContentError(mistakes)
    if world is not None:
        with blaming_scripts():
            plan = _plan(world, new.content)
        try:
            with world.visiting(None):
                _apply(world, new, plan, has_new_code=new.scripts != game.scripts)
            for _ in world.each_area():
                world.emit(Reloaded(files))
        except Exception as error:  # In an author's handler, which no dry run could reach.
            report_failure(world, error, Place("the reload"))
    return new


def _is_asset(game: Game, path: Path) -> bool:
    """Whether it is an `assets` folder or lies in one, spelt as any system may spell it."""
    key = path_key(f"{path.as_posix()}/")
    roots = (layer.root.resolve().as_posix() for layer in game.content.files.layers)
    return any(key.startswith(path_key(f"{root}/{ASSETS}/")) for root in roots)


def _changed_files(old: Game, new: Game, paths: list[Path]) -> Iterator[str]:
    """List the changed files. For a zip, a mod or a deleted folder, that is every asset."""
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


def _by_recipe(world: World) -> dict[Recipe, list[Entity]]:
    origins, grouped = world.stores[Origin.key], dict[Recipe, list[Entity]]()
    for entity in world.in_slots(origins.held.nonzero()[0]):
        recipe = origins.read(entity.slot, "prefab"), origins.read(entity.slot, "overrides")
        grouped.setdefault(recipe, []).append(entity)
    return grouped


def _plan(world: World, content: Content) -> ReloadPlan:
    """A dry run of all that could fail."""
    in_order(content.plugins.systems.values())
    plan = ReloadPlan(content, _by_recipe(world))
    played = {hero[Origin].prefab for hero in world.state(Run).heroes}
    for prefab, overrides in plan.entities:
        if not prefab or prefab in content.prefabs:
            successor = prefab, surviving_overrides(content, prefab, overrides)
            plan.successors[prefab, overrides] = successor
        elif prefab in played:
            raise ContentError(Place("the hero"), unknown("prefab", prefab, content.prefabs))
    world.plugins.call_hooks("plan-reload", world, plan)
    return plan


def surviving_overrides(content: Content, prefab: str, overrides: str) -> str:
    """The overrides, or "" if the new tables refuse them. A map may give them again."""
    try:
        content.blueprint(prefab, overrides)
    except ContentError:
        return ""
    return overrides


def _apply(world: World, game: Game, plan: ReloadPlan, has_new_code: bool) -> None:
    entities, successors = plan.entities, plan.successors
    announce_lost(world, (prefab for prefab, _ in plan.lost))
    for recipe in plan.lost:
        for entity in entities[recipe]:
            if entity.alive:
                entity.despawn()
    before = {recipe: world.blueprint(*recipe) for recipe in successors}
    world.content, world.config = game.content, game.config
    stores, states = dict(world.stores), dict(world.states)
    world.install(game.content.plugins)
    if has_new_code:
        announce_lost(world, dropped_fields(world, stores, states))
        upgrade_values(world)
    for recipe, successor in successors.items():
        after = world.blueprint(*successor)
        for entity in entities[recipe] if after != before[recipe] else ():
            if entity.alive:
                world.stores[Origin.key].update(entity.slot, {"overrides": successor[1]})
                apply_prefab_change(world, entity, before[recipe], after)
    for step in plan.steps:
        step()
    world.reconfigure()
