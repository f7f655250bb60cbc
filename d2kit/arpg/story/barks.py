"""Barks: lines that heroes overhear as they pass."""

from dataclasses import dataclass, field
from typing import NamedTuple

from d2kit.arpg.combat.health import Corpse
from d2kit.arpg.meetings.meetings import Meeting
from d2kit.arpg.story.cutscenes import reading_seconds
from d2kit.arpg.story.performances import performance_in
from d2kit.core import Component, Entity, Seconds, Tiles, setting, ticks
from d2kit.data.values import Text
from d2kit.engine.api import Condition, Context, Notice, Plugin, World, heroes

plugin = Plugin("barks")

PAUSE_SECONDS = 5.0
"""The silence in an area after each bark, so that a crowd never talks at once."""
GOSSIP_TILES = 4.0


class Bark(NamedTuple):
    """`("LINE" "ANSWER" "RETORT" :if CONDITION)`. An answer needs another with `barks` near."""

    line: Text
    answer: Text = ""
    retort: Text = ""
    if_: Condition | None = None


@plugin.component
class Barks(Component):
    """Says its lines in turn while a hero is near. In their conditions, that hero is the target."""

    lines: tuple[Bark, ...] = setting("What it may say.", ())
    radius: Tiles = setting("How near a hero must be.", 5.0)
    every: Seconds = setting("The least time between two of them.", 25.0)
    said: int = 0
    quiet_until: int = 0


@plugin.state
@dataclass
class Chatter:
    quiet_until: dict[str, int] = field(default_factory=dict)


plugin.record(Notice)


@plugin.system("barks", every=0.5, needs=Barks)
def bark(world: World) -> None:
    """Has one of those near a hero say something, if all is quiet."""
    if world.tick < world.state(Chatter).quiet_until.get(world.area, 0) or performance_in(world):
        return
    widest = float(world.stores[Barks.key].columns["radius"].max())
    for listener in heroes(world):
        for speaker in () if listener.has(Meeting) else _free_near(world, listener, widest):
            barks, distance = speaker[Barks], speaker.position.distance_to(listener.position)
            is_due = world.tick >= barks.quiet_until and distance <= barks.radius
            if is_due and _speak(world, speaker, listener):
                return


def _free_near(world: World, entity: Entity, tiles: float) -> list[Entity]:
    near = world.within(entity.position, tiles, Barks)
    return [one for one in near if one != entity and not one.has(Corpse)]


def _speak(world: World, speaker: Entity, listener: Entity) -> bool:
    barks, context = speaker[Barks], Context.of(world, speaker, listener)
    voices = [speaker, *_free_near(world, speaker, GOSSIP_TILES)[:1]]
    suited = [one for one in barks.lines if len(voices) > 1 or not one.answer]
    if not (suited := [one for one in suited if context.holds(one.if_)]):
        return False
    # By the slot too, so that two of one prefab do not begin with the same line.
    chosen, delay = suited[(barks.said + speaker.slot) % len(suited)], 0.0
    for turn, line in enumerate(filter(None, (chosen.line, chosen.answer, chosen.retort))):
        voice = voices[turn % len(voices)]
        world.after(delay, Notice(line, voice), owner=voice)
        delay += reading_seconds(line)
    barks.said, barks.quiet_until = barks.said + 1, world.tick + ticks(delay + barks.every)
    world.state(Chatter).quiet_until[world.area] = world.tick + ticks(delay + PAUSE_SECONDS)
    return True
