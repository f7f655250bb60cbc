"""Where exits, usable things, triggers and conversations would take a bot."""

from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.story.cutscenes import Cutscene
from d2kit.arpg.story.dialogue import Dialogue, DialogueChoice, dialogue_of
from d2kit.core import Entity
from d2kit.data.values import calls_in
from d2kit.engine.api import Context, Effects
from d2kit.spatial.api import Usable
from d2kit.spatial.areas.triggers import Trigger
from d2kit.spatial.areas.usables import is_locked
from d2kit.spatial.maps.exits import Exit


def effects_now(turn: Turn, thing: Entity) -> Effects:
    """What it would do to use a thing, or else to step on it."""
    if thing.has(Usable):
        return () if is_locked(turn.world, thing, turn.me) else thing[Usable].effects
    trigger, context = thing.get(Trigger), Context.of(turn.world, thing, turn.me)
    return trigger.on_enter if trigger and context.holds(trigger.if_) else ()


def destinations(turn: Turn, effects: Effects) -> list[str]:
    """The areas to which effects may take the hero, at once or after a cutscene."""
    calls = [*calls_in(effects)]
    for scene in [call.argument("name") for call in calls if call.word.name == "cutscene"]:
        calls += calls_in(turn.world.table(Cutscene)[scene].then)
    return [call.argument("area") for call in calls if call.word.name == "travel"]


def destinations_of_choice(turn: Turn, dialogue: Dialogue, choice: DialogueChoice) -> list[str]:
    following = dialogue.topic(choice.to)
    return destinations(turn, choice.do + (following.do if following else ()))


def leads_to(turn: Turn, thing: Entity) -> list[str]:
    """The areas to which a thing would now take the hero."""
    context = Context.of(turn.world, thing, turn.me)
    if way := thing.get(Exit):
        return [way.to] if context.holds(way.if_) else []
    effects = effects_now(turn, thing)
    ends = destinations(turn, effects)
    if effects and (name := dialogue_of(thing)):
        row = turn.world.table(Dialogue)[name]
        choices = (one for topic in row.topics for one in topic.choices if context.holds(one.if_))
        ends += [end for one in choices for end in destinations_of_choice(turn, row, one)]
    return ends


def note_ways(turn: Turn) -> dict[Entity, list[str]]:
    """Remember where this area leads, and whether a gate is shut. Gives each open way's ends."""
    memory, here = turn.memory, turn.level.area.name
    things = [thing for kind in (Exit, Usable, Trigger) for thing in turn.known(kind)]
    ways = {thing: ends for thing in things if (ends := leads_to(turn, thing))}
    ends = [*memory.exits.get(here, ()), *(end for ends in ways.values() for end in ends)]
    memory.exits[here] = list(dict.fromkeys(ends))
    is_gated = not turn.level.area.safe and any(_is_shut(turn, one) for one in things)
    memory.gated = [area for area in memory.gated if area != here] + [here] * is_gated
    return ways


def _is_shut(turn: Turn, thing: Entity) -> bool:
    gate = thing.get(Exit)
    return gate is not None and not Context.of(turn.world, thing, turn.me).holds(gate.if_)
