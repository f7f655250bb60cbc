"""Quest objectives. Each is a measure that must reach a mark."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Literal

from d2kit.arpg.combat.health import Died, Health
from d2kit.arpg.items.catalogue import BaseItem, SoughtItem
from d2kit.arpg.items.effects import count_carried
from d2kit.arpg.story.dialogue import Dialogue, DialogueHistory, HeardDialogue
from d2kit.core import Origin, Range, Seconds
from d2kit.data.translation import translatable
from d2kit.data.values import Call, Name, Ref, Text
from d2kit.engine.api import Condition, Content, Context, Effects, Plugin, World
from d2kit.engine.basic_effects import any_hero_holds
from d2kit.engine.players import party
from d2kit.spatial.api import Area, AreaName, Label
from d2kit.spatial.maps.level import Areas

plugin = Plugin("objectives")

Several = Annotated[int, Range(1, 1_000_000_000)]
Mortal = Annotated[str, Ref("prefabs", having=Health.key, tests="prefabs")]
KILL = translatable("Kill {name}")
COLLECT = translatable("Find {name}")
REACH = translatable("Go to {name}")
TALK = translatable("Talk to {name}")
SURVIVE = translatable("Stay alive")


class Objective(Call):
    kind = "objective"


@dataclass(frozen=True)
class Goal:
    """An objective as the quest system tracks it. It has either a `measure` or `parts`."""

    key: str
    """Names its progress in saves, so it says what is measured and not how much is needed."""
    text: str = ""
    then: Effects = ()
    plain_text: str = ""
    """Shown if neither it nor anything that it is part of has a text."""
    measure: Callable[[Context], float] | None = None
    needed: float = 1
    counts: Literal["all", "from-start", "this-life", "while"] = "all"
    """With `while`, it counts the seconds for which the measure holds."""
    ward: str = ""
    """A prefab whose death, while this is open, loses the quest."""
    parts: tuple["Goal", ...] = ()
    needs: Literal["all", "any", "in-order"] = "all"

    def walk(self) -> Iterator["Goal"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def goal_of(content: Content, objective: Objective) -> Goal:
    """Build an objective's `Goal`, with keys that tell its like parts apart."""
    seen: Counter[str] = Counter()

    def numbered(goal: Goal) -> Goal:
        parts = tuple(map(numbered, goal.parts))
        key = f"{goal.key} ({', '.join(part.key for part in parts)})" if parts else goal.key
        seen[key] += 1
        return replace(goal, key=key if seen[key] == 1 else f"{key} #{seen[key]}", parts=parts)

    return numbered(objective(content))


@plugin.state
@dataclass
class Deaths:
    by_prefab: dict[str, int] = field(default_factory=dict)


@plugin.on(Died)
def count_deaths(world: World, event: Died) -> None:
    if event.entity.has(Origin):
        deaths, prefab = world.state(Deaths).by_prefab, event.entity[Origin].prefab
        deaths[prefab] = deaths.get(prefab, 0) + 1


def deaths_of(world: World, prefab: str) -> int:
    """How many of a prefab and its kin have died in this run."""
    deaths = world.state(Deaths).by_prefab
    return sum(deaths.get(name, 0) for name in world.content.kin_of(prefab))


def prefab_label(content: Content, prefab: str) -> str:
    return content.blueprint(prefab).get(Label.key, {}).get("text", prefab)


@plugin.objective("all")
def all_of(content: Content, *parts: Objective, text: Text = "", then: Effects = ()) -> Goal:
    """Every part, in any order."""
    return Goal("all", text, then, parts=tuple(part(content) for part in parts))


@plugin.objective("any")
def any_of(content: Content, *parts: Objective, text: Text = "", then: Effects = ()) -> Goal:
    """One of the parts."""
    return replace(all_of(content, *parts, text=text, then=then), key="any", needs="any")


@plugin.objective("in-order")
def in_order(content: Content, *parts: Objective, text: Text = "", then: Effects = ()) -> Goal:
    """Each part in turn. One is neither shown nor counted until those before it are met."""
    return replace(all_of(content, *parts, text=text, then=then), key="in-order", needs="in-order")


@plugin.objective("kill")
def kill(
    content: Content,
    prefab: Mortal,
    count: Several | None = None,
    text: Text = "",
    then: Effects = (),
) -> Goal:
    """So many of a prefab or its kin die from now on. With no count, one has died at any time."""
    plain = KILL.format(name=prefab_label(content, prefab))
    goal = Goal(f"kill {prefab}", text, then, plain, lambda at: deaths_of(at.world, prefab))
    return replace(goal, needed=count, counts="from-start") if count else goal


@plugin.objective("collect")
def collect(
    content: Content, item: SoughtItem, count: Several = 1, text: Text = "", then: Effects = ()
) -> Goal:
    """A hero carries so many of an item at once."""

    def most_carried(context: Context) -> float:
        return max(count_carried(one, item) for one in party(context.world))

    plain = COLLECT.format(name=content.table(BaseItem)[item].label or item)
    return Goal(f"collect {item}", text, then, plain, most_carried, count)


@plugin.objective("reach")
def reach(
    content: Content, area: AreaName, text: Text = "", then: Effects = (), ever: bool = False
) -> Goal:
    """A hero is in an area or, with `:ever t`, has been."""

    def is_reached(context: Context) -> bool:
        return area in context.world.state(Areas).visits if ever else area == context.world.area

    plain = REACH.format(name=content.table(Area)[area].label or area)
    return Goal(f"reach {area}", text, then, plain, is_reached)


@plugin.objective("talk")
def talk(
    content: Content, dialogue: HeardDialogue, topic: Name = "", text: Text = "", then: Effects = ()
) -> Goal:
    """From now on, a dialogue is begun, or comes to this topic."""

    def times(context: Context) -> float:
        return context.world.state(DialogueHistory).count(dialogue, topic)

    plain = TALK.format(name=content.table(Dialogue)[dialogue].speaker or dialogue)
    return Goal(f"talk {dialogue} {topic}".strip(), text, then, plain, times, counts="from-start")


@plugin.objective("survive")
def survive(content: Content, seconds: Seconds, text: Text = "", then: Effects = ()) -> Goal:
    """So long passes with no hero's death."""
    return Goal("survive", text, then, SURVIVE, lambda at: at.world.time, seconds, "this-life")


@plugin.objective("until")
def until(content: Content, condition: Condition, text: Text = "", then: Effects = ()) -> Goal:
    """Any condition holds, even for a moment."""
    return Goal(
        f"until {condition}", text, then, measure=partial(any_hero_holds, condition=condition)
    )
