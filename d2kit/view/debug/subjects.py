"""What can be inspected, and the lines for each: an entity, a spot of ground, and the game."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from d2kit.core import TICK, Component, Entity, Origin, Point, Position
from d2kit.core.schema import Role
from d2kit.data.decode import settings_of
from d2kit.data.definitions import Definition, GivenOverrides, component_definitions
from d2kit.data.writing import as_written
from d2kit.engine.api import Context, World, hero
from d2kit.engine.world import Working
from d2kit.formats.tiled import GID_MASK
from d2kit.spatial.actions import Actor
from d2kit.spatial.areas.triggers import Region, Trigger, encloses
from d2kit.spatial.maps.level import current_level, current_visit, to_cells
from d2kit.spatial.maps.object_definitions import object_definition
from d2kit.spatial.maps.objects import Appears, placements
from d2kit.view.debug.details import Detail, brief, conditions_in, described, name_of
from d2kit.view.debug.settings import (
    prefab_details,
    row_details,
    rules_details,
    setting_detail,
    settings_in,
    short_place,
    summary,
    table_details,
)
from d2kit.view.plugins import call_view_hooks
from d2kit.view.render.quads import NOBODY
from d2kit.view.stage import Stage

Subject = Entity | Point | None
"""None is the game as a whole."""

REACH = 0.6
"""In tiles: how near a click must be to where something stands."""
PICK_TOLERANCE = 6
ROLE_NOTES = {Role.STATE: "set by play", Role.DERIVED: "worked out"}


def subjects_at(stage: Stage, x: float, y: float) -> list[Subject]:
    """Return all that is at a screen point: pictures from the front, the unseen, and the ground."""
    world, point, camera = stage.world, stage.to_world(x, y), stage.camera
    found, wanted = list[Entity | None](), np.ones(len(world.entities.ids), np.bool_)
    find = partial(stage.renderer.owner_at, camera.to_map(x, y), PICK_TOLERANCE / camera.zoom)
    while (slot := find(wanted)) != NOBODY:
        found.append(stage.figures.entity_in(slot))
        wanted[slot] = False
    found += world.within(point, REACH)
    for zone in world.having(Region, Position):
        found += [zone] if encloses(zone[Region].outline, point) else []
    for zone in world.having(Trigger, Position):
        is_near = zone.position.distance_to(point) <= zone[Trigger].radius
        found += [zone] if is_near and not zone.has(Region) else []
    return [*dict.fromkeys(filter(None, found)), point]


def title_of(subject: Subject) -> str:
    if isinstance(subject, Entity):
        return name_of(subject)
    return "the game" if subject is None else f"ground at {subject.x:.1f} {subject.y:.1f}"


def details_of(world: World, subject: Subject) -> Iterator[Detail]:
    if isinstance(subject, Entity):
        return _entity_details(world, subject)
    return _game_details(world) if subject is None else _ground_details(world, subject)


def _entity_details(world: World, entity: Entity) -> Iterator[Detail]:
    if not entity.has(Origin):
        yield Detail("It is in another area" if entity.alive else "It is not there at this tick")
        yield from _last_workings(world, entity)
        return
    content, origin = world.content, entity[Origin]
    given = object_definition(entity)
    if origin.prefab:
        prefab = content.prefabs[origin.prefab]
        lineage = " ".join([prefab.name, *(f":extends {one}" for one in prefab.parents)])
        yield Detail("prefab", lineage, note=short_place(content, prefab.place))
    if given:
        yield Detail("placed as", given.label, note=short_place(content, given.place))
    for sections in call_view_hooks(content, "inspect", entity):
        yield from sections or ()
    if actor := entity.get(Actor):
        actions = [described(action.key, action) for action in actor.stack]
        yield Detail("Actions", "" if actions else "none", actions, is_open=True)
    components = [one for store in world.stores.values() if (one := entity.get(store.component))]
    if conditions := list(_conditions(world, entity, components)):
        yield Detail("Conditions", children=conditions, is_open=True)
    yield from _last_workings(world, entity)
    overrides = given or (GivenOverrides(content, origin.overrides) if origin.overrides else None)
    lines = (_component(world, one, overrides) for one in components if one is not origin)
    yield Detail("Components", children=sorted(lines, key=lambda one: one.label), is_open=True)
    if family := [described("child", child) for child in entity.children]:
        yield Detail("Children", str(len(family)), family)
    if entity.parent:
        yield described("Parent", entity.parent)


def _conditions(world: World, entity: Entity, components: Sequence[Component]) -> Iterator[Detail]:
    """The conditions in its settings, as they are for the hero. Features explain other words'."""
    context = Context.of(world, entity, hero(world))
    for component in components:
        for field in settings_of(type(component)):
            value = getattr(component, field.name)
            if found := conditions_in(context, value, field.hint, within=("effect",)):
                yield Detail(f"{component.key} :{field.key}", children=found, is_open=True)


def _last_workings(world: World, entity: Entity) -> Iterator[Detail]:
    """The last of each kind in which it had each role: the last blow dealt, and the last taken."""
    last: dict[tuple[str, int], Working] = {
        (working.kind, working.parties.index(entity)): working
        for working in world.workings or ()
        if entity in working.parties
    }
    for (kind, role), working in sorted(last.items(), key=lambda pair: pair[0]):
        others = ", ".join(name_of(one) for one in working.parties if one and one != entity)
        label = f"Last {kind}" + (f" {'from' if role else 'on'} {others}" if others else "")
        steps = [Detail(*step) for step in working.steps]
        ending = f"{steps[-1].label} {steps[-1].value}" if steps else ""
        yield Detail(label, ending, steps, f"{(world.tick - working.tick) * TICK:.1f} s ago")


def _component(world: World, component: Component, overrides: Definition | None) -> Detail:
    origin, key = component.entity[Origin], component.key
    given = world.blueprint(origin.prefab, origin.overrides).get(key)
    definitions = [overrides] if overrides else []
    if not (overrides and overrides.removes(key)):
        definitions += component_definitions(world.content, origin.prefab, key)
    settings, others = [], []
    for field in component.fields.values():
        value = getattr(component, field.name)
        if field.role is not Role.SETTING:
            others.append(described(field.key, value, ROLE_NOTES[field.role]))
            continue
        written = (given or {}).get(field.name, None if field.required else field.default)
        for setting, now in settings_in(field, key, definitions, value):
            line = setting_detail(world, setting, origin.prefab)
            was = written
            if name := setting.address.key:
                was = {str(key): one for key, one in (written or {}).items()}.get(name)
            if now != was and not setting.address.is_new_pair:
                line.note = "changed by play" + f" from {line.value}: {line.note}" * bool(
                    line.value
                )
                line.value = (
                    as_written(setting.address.hint, now) if type(now) is int else brief(now)
                )
            settings.append(line)
    note = "added by play" if given is None else ""
    return Detail(key, summary(settings or others), settings + others, note)


def _ground_details(world: World, point: Point) -> Iterator[Detail]:
    level, content = current_level(world), world.content
    tile_map, (x, y) = level.map, np.floor([point]).astype(np.int64).T
    yield Detail("map", level.area.map or f"generated from {level.area.dungeon}")
    if tile_map.projection.has_squares(x, y).all():
        column, row = map(int, to_cells(point))
        yield Detail("tile", f"{x.item()} {y.item()}")
        yield described("walkable", level.walkable[row, column])
        yield described("lets sight by", level.clear[row, column])
        yield described("surface", level.terrain.surface_at(*point))
        for layer in tile_map.tile_layers:
            if gid := level.tiles.gids_at(layer, x, y).item() & GID_MASK:
                tile, tileset = tile_map.tiles[gid], tile_map.tileset_of(gid)
                is_as_drawn = gid == level.tiles.gids_at(layer, x, y, True).item() & GID_MASK
                note = short_place(content, tileset.place) if is_as_drawn else "changed by play"
                name = f"({tileset.name} {gid - tileset.first_gid}) {tile.class_name}"
                properties = [described(*pair) for pair in tile.properties.items()]
                yield Detail(f"layer {layer.name}", name, properties, note)
    if absent := list(_absent(world)):
        yield Detail("Objects that did not appear", children=absent, is_open=True)
    if world.area in content.tables["areas"]:
        yield Detail("Area", world.area, row_details(world, "areas", world.area), is_open=True)


def _absent(world: World) -> Iterator[Detail]:
    context = Context.of(world, hero(world))
    for one in placements(world.content, current_level(world).map):
        if one.id in current_visit(world).absent:
            why_not = conditions_in(context, world.blueprint(*one.recipe).get(Appears.key))
            yield Detail(one.prefab, one.name, why_not, short_place(world.content, one.place))


def _game_details(world: World) -> Iterator[Detail]:
    content = world.content
    yield Detail("seed", str(world.seed))
    states = [described(*pair) for pair in sorted(world.states.items())]
    rules = [
        Detail(name, children=rules_details(world, name)) for name in sorted(content.rule_sets)
    ]
    tables = (
        Detail(name, str(len(table)), table_details(world, name))
        for name, table in sorted(content.tables.items())
        if len(table)
    )
    prefabs = (Detail(one, children=prefab_details(world, one)) for one in sorted(content.prefabs))
    entities = (Detail(name_of(one), link=one) for one in world.having())
    yield Detail("State", children=states)
    yield Detail("Rules", children=rules)
    yield Detail("Tables", children=tables)
    yield Detail("Prefabs", str(len(content.prefabs)), prefabs if content.prefabs else ())
    yield Detail("Entities", str(world.stores[Origin.key].count), entities)
