"""The language of conditions and effects that skills, loot, triggers, story and brains share."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

import numpy as np

from d2kit.core.basics import Origin, Position
from d2kit.core.components import Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.core.records import Event
from d2kit.core.schema import Amount, Chance, Count, Range, Seconds
from d2kit.data.content import Content
from d2kit.data.values import Call, Name, PrefabName, Roll, Text
from d2kit.errors import D2KitError
from d2kit.rules.players import Notice, Player, Run, end, heroes
from d2kit.rules.plugin import Plugin
from d2kit.rules.script_errors import report_failure
from d2kit.rules.world import World

plugin = Plugin("language")

MAX_EFFECT_DEPTH = 40
CHAIN_DEPTH_A_TICK = 12

Times = Annotated[Roll, Range(-10_000, 10_000)]
"""How often to do something at once. A slip of the finger must not stop the game for minutes."""


class Effect(Call):
    """A change written in a table. Run it with `Context.run`."""

    kind = "effect"


class Condition(Call):
    """A question written in a table. Ask it with `Context.holds`."""

    kind = "condition"


Effects = tuple[Effect, ...]


@plugin.component
class Conjured(Component):
    """Who made this projectile, hazard or creature, and with what. The kit adds it."""

    maker: Entity | None = None
    rank: int = 1
    skill: str = ""
    is_proxy: bool = False
    """Whether what it does counts as its maker's doing, with its maker's stats."""
    is_reaction: bool = False


@dataclass(slots=True)
class Context:
    """Who does something, to whom, and where. Either entity may have gone by now."""

    world: World
    source: Entity | None
    target: Entity | None
    origin: Point
    """Where it comes from: the source, or its projectile."""
    point: Point
    """Where it is aimed, or where it has landed."""
    rank: int = 1
    skill: str = ""
    is_reaction: bool = False
    """A reaction sets off no others, so two thorny creatures do not fight for ever."""
    struck: Entity | None = None
    """Whom the projectile that set this off has hit. What it splits into spares them."""

    @classmethod
    def of(cls, world: World, source: Entity, target: Entity | None = None) -> "Context":
        """From `source`, aimed at `target` or else at itself."""
        origin = source.position if source.has(Position) else Point(0.0, 0.0)
        target = target or source
        point = target.position if target.has(Position) else origin
        if not source.has(Conjured) or not (made := source[Conjured]).is_proxy:
            return cls(world, source, target, origin, point)
        return cls(world, source, target, origin, point, made.rank, made.skill, made.is_reaction)

    @property
    def caster(self) -> Entity | None:
        """Who answers for the source: the archer for the arrow. None if the source is gone."""
        source = self.source
        if source is None or not source.has(Origin):
            return None
        made = source.get(Conjured)
        maker = made.maker if made and made.is_proxy else None
        return maker if maker and maker.has(Origin) else source

    def at(self, target: Entity) -> "Context":
        """A copy, aimed at this target."""
        return self.but(target=target, point=target.position)

    def but(self, **changes: Any) -> "Context":
        """A copy, with these fields changed."""
        return replace(self, **changes)

    @property
    def direction(self) -> Point:
        """From the origin to the point or, if they are one, the way that the source faces."""
        if self.origin == self.point and self.source is not None and self.source.has(Position):
            return self.source[Position].facing
        return self.origin.direction_to(self.point)

    @property
    def hero(self) -> Entity:
        """The hero who is concerned: the source or the target, or else the first player's."""
        concerned = (one for one in (self.caster, self.target) if one and one.has(Player))
        return next(concerned, None) or heroes(self.world)[0]

    def roll(self, amount: Roll, stream: str = "effects") -> float:
        """A number from the range, at this context's rank."""
        fraction = 0.0 if amount.high is None else self.world.random(stream).fraction()
        return amount.at(fraction, self.rank)

    def run(self, effects: Iterable[Effect]) -> None:
        """Carry out effects in turn."""
        nesting = self.world.cache(_Nesting)
        for effect in effects:
            nesting.depth += 1
            try:
                if nesting.depth > MAX_EFFECT_DEPTH:
                    raise effect.node.error("these effects set each other off without end")
                effect(self)
            except Exception as error:
                if isinstance(error, D2KitError) and nesting.depth > 1:
                    raise  # Give up the whole chain, not each of its branches in turn.
                report_failure(self.world, error, effect.node.place)
            finally:
                nesting.depth -= 1

    def do(self, effects: str) -> None:
        """Run effects that are written as in a table: `context.do("(heal 5)")`."""
        self.run(self.world.content.read(Effects, effects))

    def run_later(self, seconds: float, effects: Effects, owner: Entity | None = None) -> None:
        """Unless the owner has gone by then."""
        who = (self.source, self.target, self.origin, self.point)
        delayed = Delayed(effects, *who, self.rank, self.skill, self.is_reaction)
        self.world.after(seconds, delayed, owner=owner)

    def set_off(self, effects: Effects) -> None:
        """Run what a death causes. A long chain, as of bursting barrels, goes on next tick."""
        if effects and self.world.cache(_Nesting).depth >= CHAIN_DEPTH_A_TICK:
            self.run_later(0, effects)
        else:
            self.run(effects)

    def holds(self, condition: Condition | None) -> bool:
        """No condition at all holds."""
        try:
            return condition is None or bool(condition(self))
        except Exception as error:
            assert condition is not None
            report_failure(self.world, error, condition.node.place)
            return False


def refuse_nil(column: str, names: Iterable[str]) -> None:
    """For a row's `__post_init__`. Any name may be written `nil`, but here none is no answer."""
    if not all(names):
        raise ValueError(f":{column} needs a name here, not nil")


class _Nesting:
    def __init__(self, world: World) -> None:
        self.depth = 0


@plugin.condition("all")
def all_hold(context: Context, *conditions: Condition) -> bool:
    """Every condition holds."""
    return all(map(context.holds, conditions))


@plugin.condition("any")
def any_holds(context: Context, *conditions: Condition) -> bool:
    """At least one condition holds."""
    return any(map(context.holds, conditions))


@plugin.condition("not")
def does_not_hold(context: Context, condition: Condition) -> bool:
    """The condition does not hold."""
    return not context.holds(condition)


@plugin.condition("chance")
def by_chance(context: Context, probability: Chance) -> bool:
    """Holds this share of the time."""
    return context.world.random("chance").chance(probability)


@plugin.condition("target")
def target_holds(context: Context, condition: Condition) -> bool:
    """Asks of the target what is otherwise asked of the source."""
    return context.but(source=context.target, target=context.source).holds(condition)


@plugin.condition("is")
def is_kind_of(context: Context, *prefabs: PrefabName) -> bool:
    """The source was made from one of these prefabs, or from one that extends it."""
    return context.source is not None and any(
        is_a(context.world, context.source, one) for one in prefabs
    )


def is_a(world: World, entity: Entity, prefab: str) -> bool:
    """Whether it was made from this prefab, or from one that extends it."""
    made_from = world.content.prefabs.get(entity[Origin].prefab) if entity.has(Origin) else None
    return made_from is not None and prefab in made_from.ancestors


def of_kind(world: World, slots: np.ndarray, prefab: str) -> list[Entity]:
    """`is_a` for a crowd: the entities in these slots that are of this kind."""
    made_from = world.stores[Origin.key].columns["prefab"][slots]
    tables = world.cache(_kin_by_symbol)
    if prefab not in tables:
        kin = [world.symbols.number(name) for name in kin_of(world.content, prefab)]
        # It ends on a stranger, which stands for all the symbols that are yet to come.
        tables[prefab] = np.isin(np.arange(max(kin, default=0) + 2), kin)
    return world.in_slots(slots[tables[prefab].take(made_from, mode="clip")])


def kin_of(content: Content, prefab: str) -> list[str]:
    """The prefab, and those that extend it."""
    return [name for name, one in content.prefabs.items() if prefab in one.ancestors]


def _kin_by_symbol(world: World) -> dict[str, np.ndarray]:
    return {}


@plugin.condition("flag")
def flag_is_set(context: Context, name: Name, at_least: float = 1) -> bool:
    """A flag was set, or has been counted up this far."""
    return context.world.state(Run).flags.get(name, 0) >= at_least


@plugin.condition("rank")
def has_rank(context: Context, at_least: Count) -> bool:
    """The skill in use has this rank."""
    return context.rank >= at_least


@plugin.effect("when")
def when(context: Context, condition: Condition, *effects: Effect, else_: Effects = ()) -> None:
    """Run the effects if the condition holds, and otherwise those after `:else`."""
    context.run(effects if context.holds(condition) else else_)


class Weighted(NamedTuple):
    """`(WEIGHT EFFECT ... :if CONDITION)`"""

    weight: Amount
    effects: Effects = ()
    if_: Condition | None = None


def choose(context: Context, entries: Iterable[Weighted], stream: str) -> Weighted | None:
    """One of the entries whose conditions hold, by weight."""
    open_entries = [entry for entry in entries if entry.weight and context.holds(entry.if_)]
    weights = [entry.weight for entry in open_entries]
    return context.world.random(stream).pick(open_entries, weights) if open_entries else None


@plugin.effect("one-of")
def one_of(context: Context, *entries: Weighted) -> None:
    """Run one entry, chosen by weight: `(one-of (3 (heal 5)) (1 (damage 5)))`."""
    if entry := choose(context, entries, "effects"):
        context.run(entry.effects)


@plugin.effect("repeat")
def repeat(context: Context, times: Times, *effects: Effect) -> None:
    """Run the effects several times over."""
    for _ in range(round(context.roll(times))):
        context.run(effects)


@plugin.effect("on-self")
def on_self(context: Context, *effects: Effect) -> None:
    """Run the effects with the source, or whoever shot it, as their target."""
    if (caster := context.caster) and caster.has(Position):
        context.at(caster).run(effects)


@plugin.effect("at-target")
def at_target(context: Context, *effects: Effect) -> None:
    """Run the effects as if they came from where the target is."""
    if context.target is not None and context.target.has(Position):
        context.at(context.target).but(origin=context.target.position).run(effects)


class Delayed(Event):
    effects: Effects
    source: Entity | None
    target: Entity | None
    origin: Point
    point: Point
    rank: int
    skill: str
    is_reaction: bool


@plugin.effect("after")
def after(context: Context, seconds: Seconds, *effects: Effect) -> None:
    """Run the effects later, at the same point, unless the source has gone by then."""
    context.run_later(seconds, effects, owner=context.source)


@plugin.on(Delayed)
def run_delayed(world: World, event: Delayed) -> None:
    who = (event.source, event.target, event.origin, event.point)
    Context(world, *who, event.rank, event.skill, event.is_reaction).run(event.effects)


@plugin.effect("set-flag")
def set_flag(context: Context, name: Name, value: float = 1) -> None:
    """Remember something for the rest of the run. 0 clears it."""
    context.world.state(Run).flags[name] = value


@plugin.effect("count")
def count(context: Context, name: Name, by: float = 1) -> None:
    """Add to a flag."""
    flags = context.world.state(Run).flags
    flags[name] = flags.get(name, 0) + by


@plugin.effect("notice")
def notice(context: Context, text: Text) -> None:
    """Show a line of text."""
    context.world.emit(Notice(text))


@plugin.effect("say")
def say(context: Context, text: Text) -> None:
    """Show a line of text over the source."""
    context.world.emit(Notice(text, context.source))


@plugin.effect("vanish")
def vanish(context: Context) -> None:
    """Remove the source, unless it is a hero."""
    if context.source is not None and context.source.alive and not context.source.has(Player):
        context.source.despawn()


@plugin.effect("win")
def win(context: Context) -> None:
    """End the run in victory."""
    end(context.world, "won")


@plugin.effect("lose")
def lose(context: Context) -> None:
    """End the run in defeat."""
    end(context.world, "lost")
