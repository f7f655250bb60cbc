"""Telegraphs: a mark on the ground, of just the shape that an effect is about to strike."""

from d2kit.arpg.combat.health import Health
from d2kit.arpg.combat.targeting import (
    clear_length,
    in_arc,
    in_line,
    in_radius,
    outside_strip,
    reach_of,
)
from d2kit.arpg.summons.spawning import Lifetime, spawn_from
from d2kit.core import TICK, Component, Entity, Point, Position, heading, ticks
from d2kit.data.values import WHITE, Call, Color, Roll
from d2kit.engine.effects import Context, Effect, Effects
from d2kit.engine.plugin import Plugin

plugin = Plugin("telegraphs")

SELECTORS = {in_radius: "radius", in_arc: "radius", in_line: "length"}
"""Those that have a shape, each with its parameter that says how far it reaches."""


@plugin.component
@plugin.tag("transient")
class Telegraph(Component):
    """Marks ground that is about to be struck. The effect `telegraph` adds it."""

    reach: float = 0.0
    degrees: float = 360.0
    width: float = 0.0
    """That of a line. With none, the mark is a circle or an arc."""
    color: int = WHITE
    since: int = 0
    until: int = 0


def distance_outside(mark: Entity, point: Point) -> float:
    """About how far a point is from a mark's edge. Within the mark, it is below 0."""
    shape, start, facing = mark[Telegraph], mark.position, mark[Position].facing
    if shape.width:
        return outside_strip(point, start, facing, shape.reach, shape.width)
    if start.direction_to(point).dot(facing) >= heading(shape.degrees / 2).x:
        return start.distance_to(point) - shape.reach
    edges = (facing.turned(side * shape.degrees / 2) for side in (-1, 1))
    return min(outside_strip(point, start, edge, shape.reach, 0) for edge in edges)


def _selector(effects: Effects) -> Effect | None:
    return next((one for one in effects if one.word.function in SELECTORS), None)


def _missing_shape(call: Call) -> str:
    problem = "a telegraph needs an (in-radius ...), (in-arc ...) or (in-line ...) to show"
    return "" if _selector(call.argument("effects")) else problem


@plugin.effect("telegraph", mistake=_missing_shape)
def telegraph(context: Context, seconds: Roll, *effects: Effect, color: Color = 0xFF4020) -> None:
    """As `after`, and meanwhile mark the first `in-radius`, `in-arc` or `in-line` on the ground."""
    world, selector, wait = context.world, _selector(effects), max(context.roll(seconds), 0)
    if selector is None:
        return
    kind, direction = selector.word.function, context.direction
    longest = selector.argument(SELECTORS[kind])
    reach = reach_of(context, longest._replace(low=longest.high or longest.low, high=None))
    shape = {"reach": reach, "color": color, "since": world.tick, "until": world.tick + ticks(wait)}
    if kind is in_arc:
        shape["degrees"] = selector.argument("degrees")
    elif kind is in_line:
        shape |= {"reach": clear_length(context, reach), "width": selector.argument("width")}
    if kind is not in_radius and context.origin == context.point:
        context = context.but(point=context.origin.moved(direction, 1))  # The source may turn.
    at = context.point if kind is in_radius else context.origin
    mark = spawn_from(context, "", at, direction, extra={Telegraph: shape})
    mark.add(Lifetime, seconds=wait + 2 * TICK)
    if context.source is None or not context.source.has(Health):
        context = context.but(source=mark)  # A projectile will have gone by then.
    context.run_later(wait, effects, owner=mark)
