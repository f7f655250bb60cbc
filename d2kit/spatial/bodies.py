"""The components of bodies that collide and walk."""

from typing import Annotated

from d2kit.core import TICK, Component, Configured, Entity, Event, Point, heading
from d2kit.core.schema import Range, derived, setting
from d2kit.engine.api import Content, Player, Plugin, World
from d2kit.engine.run import Run

plugin = Plugin("bodies")

DEFAULT_RADIUS = 0.28

# What a mover is doing. One that is idle gives way to its friends; one that is planted does not.
IDLE, PLANTED, WALKING, CHASING = range(4)


@plugin.component
class Body(Component):
    """A circle on the ground that others walk round and that blows can reach."""

    radius: Annotated[float, Range(0.05, 8)] = setting("In tiles.", DEFAULT_RADIUS)
    solid: bool = setting("Whether others must walk round it.", True)
    fallen: bool = False
    team: int = derived(0)


@plugin.component
@plugin.tag("moving", "transient")
class Movement(Component):
    """Lets a body walk."""

    speed: Annotated[float, Range(0, 60)] = setting("Tiles a second.", 2.0)
    turn_speed: Annotated[float, Range(1)] = setting("Degrees a second.", 720.0)

    flies: bool = setting("Whether it crosses all that can be seen over, such as water.", False)
    takeoff: Point | None = None
    """The last ground that one who flies was put on."""
    mode: int = IDLE
    target: Entity | None = None
    within: float = 0.0
    """The gap between the two bodies at which a chase ends."""
    legs: int = 0
    """How many waypoints are left: `aim`, and then `route`."""
    aim_x: float = 0.0
    aim_y: float = 0.0
    route: tuple[Point, ...] = ()
    goal_x: float = 0.0
    goal_y: float = 0.0
    in_the_open: bool = False
    """Whether nothing but bodies lay between it and its target when it last looked."""
    failed: bool = False
    remaining: float = 0.0
    look_x: float = 0.0
    look_y: float = 0.0
    push_x: float = 0.0
    push_y: float = 0.0
    side: int = 0
    """Which way it is going round an obstruction: 1, -1, or 0 when there is none."""
    strain: float = 0.0
    """How far it has walked without getting nearer."""
    weary: bool = False
    resting: bool = False
    moved_at: int = 0

    awake: bool = derived(False)
    want_x: float = derived(0.0)
    want_y: float = derived(0.0)
    pace: float = derived(0.0)
    turn_cos: float = derived(1.0)
    turn_sin: float = derived(0.0)
    leads: bool = derived(False)


class Halted(Event):
    """A walk or a chase is over. `Movement.failed` tells how."""

    entity: Entity


def radius_of(entity: Entity) -> float:
    body = entity.get(Body)
    return body.radius if body else 0.0


def party_radius(world: World) -> float:
    """The radius of the widest hero: where that fits, they all do."""
    return max(map(radius_of, world.state(Run).heroes), default=0.0)


def widest_body(world: World) -> float:
    """The largest radius of any body."""
    bodies = world.stores[Body.key]
    return float((bodies.columns["radius"] * bodies.present).max(initial=0))


def gap_between(one: Entity, other: Entity) -> float:
    return one.position.distance_to(other.position) - radius_of(one) - radius_of(other)


def walking_radii(content: Content) -> list[float]:
    walkers = [one.components for one in content.prefabs.values() if Movement.key in one.components]
    return sorted({walker.get(Body.key, {}).get("radius", DEFAULT_RADIUS) for walker in walkers})


@plugin.on(Configured, needs=Movement)
def set_pace(world: World, event: Configured) -> None:
    entity = event.entity
    mover = entity[Movement]
    if not entity.has(Body):
        entity.add(Body)
    mover.pace = mover.speed * TICK
    mover.turn_cos, mover.turn_sin = heading(min(mover.turn_speed * TICK, 180))
    mover.leads = entity.has(Player)
