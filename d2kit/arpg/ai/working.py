"""Work: labouring at one place, and carrying what comes of it to another."""

from collections.abc import Sequence

from d2kit.arpg.ai.brain import Brain
from d2kit.arpg.ai.places import facing_at, is_at, places, spot_at
from d2kit.core import Entity, Point, Position, Seconds, ticks
from d2kit.data.values import Name
from d2kit.engine.api import Context, Effects, Plugin, World
from d2kit.engine.kinds import KindName
from d2kit.spatial.api import Action, Busy, InTurn, Wait, Walk, play
from d2kit.spatial.movement.orders import face, stop
from d2kit.spatial.sprites import MISSING_STANCE_SECONDS, find_stance

plugin = Plugin("working")

WORKED = "work"
"""The note of how many ticks it has laboured at its load."""
BREATHER = 0.4


@plugin.record
class Stroke(Action):
    """Play a stance once, facing a point. The effects run on the place as its blow lands."""

    stance: str
    place: Entity
    towards: Point
    effects: Effects = ()

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        stop(me, planted=True)
        face(me, self.towards)
        timing = play(world, me, self.stance)
        if not self.effects:
            return [Busy(world.tick + timing.end)]
        landing = Affect(self.place, self.effects)
        return [Busy(world.tick + timing.impact), landing, Busy(world.tick + timing.end)]


@plugin.record
class Affect(Action):
    """Run effects on a target, if it is still there."""

    target: Entity
    effects: Effects

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if self.target.has(Position):
            Context.of(world, me, self.target).run(self.effects)
        return ()


@plugin.behaviour("work", every=1)
def work(
    me: Entity,
    world: World,
    at: KindName,
    to: KindName = "",
    seconds: Seconds = 5,
    stance: Name = "work",
    carry: Name = "carry",
    on_stroke: Effects = (),
    on_delivery: Effects = (),
) -> Action | None:
    """Labour at the `:at` nearest its home, carry the load to the nearest `:to`, and go back.

    The target of the effects is the place. It declines while there is no such place.
    """
    brain = me[Brain]
    worked = brain.notes.get(WORKED, 0)
    is_laden = worked > ticks(seconds)
    kind, near = (to, me.position) if is_laden and to else (at, brain.home)
    if (place := next(places(world, kind, near), None)) is None:
        return None
    if not is_at(me, place):
        walk = Walk(spot_at(world, me, place), stance=carry if is_laden else "")
        return InTurn((walk, Wait(BREATHER / 4)))  # It may not be able to get there.
    if is_laden:
        brain.note(WORKED, 0)
        return InTurn((Affect(place, on_delivery), Wait(BREATHER)))
    brain.note(WORKED, worked + stance_ticks(world, me, stance))
    return Stroke(stance, place, facing_at(me, place), on_stroke)


def stance_ticks(world: World, me: Entity, name: str) -> int:
    stance = find_stance(world, me, name)
    return max(1, ticks(stance.duration if stance else MISSING_STANCE_SECONDS))
