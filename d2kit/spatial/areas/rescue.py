"""Moving entities out of places that an edit to the map has walled in."""

from functools import cached_property

from d2kit.core import Entity, Origin, Point, Position
from d2kit.engine.api import Player, World, is_a
from d2kit.engine.placements import calls_with, having_any
from d2kit.spatial.areas.named_objects import OBJECT_WORDS
from d2kit.spatial.areas.usables import Usable, holds_key
from d2kit.spatial.bodies import Body, Movement, party_radius, radius_of
from d2kit.spatial.maps.exits import Exit, Start, usual_start
from d2kit.spatial.maps.level import Obstacle, current_level
from d2kit.spatial.maps.objects import Placed, placements
from d2kit.spatial.maps.reach import Reach, warp_points, with_obstacles
from d2kit.spatial.maps.stand_ins import StandIn
from d2kit.spatial.maps.tile_edits import edits_among, most_open_ground
from d2kit.spatial.movement.orders import put


class Rescue:
    """Finds open ground that joins one of the current area's starts or exits."""

    def __init__(self, world: World) -> None:
        self._world, level = world, current_level(world)
        self._placed = placements(world.content, level.map)
        self._radius = party_radius(world)
        self._calls = calls_with(world.content, self._placed)
        shut = [one for one in world.having(Obstacle, Position) if not one[Obstacle].open]
        edits = edits_among(self._calls, world.area)
        ground, _ = most_open_ground(level.map, level.tiles.drawn_terrain, edits)
        ground |= level.terrain.walkable
        self._open = with_obstacles(ground, map(_box, filter(self._is_fixed, shut)))
        self._unlocked = with_obstacles(self._open, map(_box, filter(self._lacks_key, shut)))
        self._ways_in = self._where(Start.key, Exit.key) or self._middle()
        self._ways_in += warp_points(self._calls)

    def free(self, entity: Entity) -> bool:
        """Move an entity if it is stranded, and tell whether it was."""
        at, size = entity.position, radius_of(entity)
        if entity.has(Player):
            spot = self.place_for_hero(at)
        elif entity.is_tagged("airborne") or _has_fallen(entity) or entity.has(Obstacle):
            return False
        elif entity.has(Movement):
            is_at_home = self._for_things.touches(at, size) or self._for_creatures.touches(at, size)
            spot = at if is_at_home else self._for_things.nearest(at) or at
        elif entity.has(Placed) or entity.has(StandIn) or self._for_things.touches(at):
            return False
        else:
            spot = self._for_things.nearest(at) or at
        if spot != at:
            put(self._world, entity, spot)
        return spot != at

    def place_for_hero(self, point: Point) -> Point:
        """The point or, if a hero would be shut in there, the nearest on the near side of locks."""
        return (
            point if self._for_heroes.touches(point) else self._from_start.nearest(point) or point
        )

    @cached_property
    def _for_things(self) -> Reach:
        return Reach(self._open, self._ways_in, self._radius)

    @cached_property
    def _for_creatures(self) -> Reach:
        """The ground that joins where the map puts creatures, such as archers on a ledge."""
        return Reach(self._open, self._where(Movement.key, *self._world.plugins.tags["group"]), 0)

    @cached_property
    def _for_heroes(self) -> Reach:
        return Reach(self._unlocked, self._ways_in, self._radius)

    @cached_property
    def _from_start(self) -> Reach:
        start = usual_start(one[Placed] for one in self._world.having(Start, Placed))
        origin = self._ways_in[:1] if start is None else [start.entity.position]
        return Reach(self._unlocked, origin, self._radius)

    def _where(self, *components: str) -> list[Point]:
        return [one.at for one in having_any(self._world.content, self._placed, *components)]

    def _middle(self) -> list[Point]:
        middle = current_level(self._world).middle_of_widest_ground(self._radius)
        return [middle] if middle else []

    def _is_fixed(self, thing: Entity) -> bool:
        """Whether nothing will ever open or remove it."""
        world, origin = self._world, thing[Origin]
        may_give_way = world.plugins.tags["transient"] | world.plugins.tags["has-effects"]
        is_inert = world.blueprint(origin.prefab, origin.overrides).keys().isdisjoint(may_give_way)
        is_named = thing.has(Placed) and thing[Placed].name in self._named
        is_of_kind = any(is_a(world, thing, prefab) for prefab in self._addressed)
        return is_inert and not (is_named or is_of_kind)

    @cached_property
    def _named(self) -> set[str]:
        """The map objects that effects can be aimed at from afar."""
        return {call.argument("name") for call in self._calls if call.word.name in OBJECT_WORDS}

    @cached_property
    def _addressed(self) -> set[str]:
        """The prefabs that effects can be aimed at from afar."""
        return {call.argument("prefab") for call in self._calls if call.word.name == "on-each"}

    def _lacks_key(self, thing: Entity) -> bool:
        return thing.has(Usable) and not holds_key(self._world, thing[Usable].key_)


def _has_fallen(entity: Entity) -> bool:
    return entity.has(Body) and entity[Body].fallen


def _box(thing: Entity) -> tuple[Point, dict[str, float]]:
    return thing.position, {"width": thing[Obstacle].width, "depth": thing[Obstacle].depth}
