"""The language of conditions and effects that skills, loot, triggers, story and brains share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, TypeVar

from d2kit.core import Amount, Component, Entity, Event, Origin, Point, Position, Spawned
from d2kit.core.schema import unwrap
from d2kit.data.values import Call, Number, Ref, Repeats, Roles, Roll, calls_in
from d2kit.engine.players import Player, hero, party, refuse
from d2kit.engine.plugin import Plugin
from d2kit.engine.script_errors import report_failure
from d2kit.engine.world import World
from d2kit.errors import D2KitError

plugin = Plugin("language")

MAX_EFFECT_DEPTH = 40
CHAIN_DEPTH_A_TICK = 12
MOST_STEPS = 1_000_000
"""In one tick. Each effect is a step, and so is each turn of a loop."""
STEPS_A_SPAWN = 20
TOO_DEEP = f"these effects set each other off without end, or more than {MAX_EFFECT_DEPTH} deep"
TOO_MANY_STEPS = f"these effects take more than {MOST_STEPS:,} steps at once"

Times = Annotated[Roll, Repeats(-10_000, 10_000)]
"""How often to do something at once. A slip of the finger must not stop the game for minutes."""


class Effect(Call):
    """A change written in a table. Run it with `Context.run`."""

    kind = "effect"

    def __init__(self, *values: Any) -> None:
        super().__init__(*values)
        if self.word.repeats and self.most_steps > MOST_STEPS:
            raise self.node.error(f"{TOO_MANY_STEPS}; give a smaller count")

    @property
    def most_steps(self) -> float:
        """The most steps that it takes at rank 1, without what it sets off in other rows."""
        within = calls_in((self.arguments, self.options), deep=False)
        steps = own_steps(self) + sum(one.most_steps for one in within if isinstance(one, Effect))
        times = self.argument(self.word.repeats).bounds()[1] if self.word.repeats else 1
        return max(times, 1) * steps


def own_steps(call: Call) -> int:
    """The steps that one call counts for. One that names a prefab to make counts as a spawn."""
    marks = (mark for one in call.word.parameters for mark in unwrap(one.hint)[1])
    spawns = any(isinstance(one, Ref) and one.table == "prefabs" and not one.tests for one in marks)
    return STEPS_A_SPAWN if spawns else 1


class Condition(Call):
    """A question written in a table. Ask it with `Context.holds`."""

    kind = "condition"


Entry = TypeVar("Entry", bound=Any)
Effects = tuple[Effect, ...]
OwnEffects = Annotated[Effects, Roles(target="source")]
"""A component's effects on the entity that has it."""
BY_HERO = Roles("hero", "hero")
HeroEffects = Annotated[Effects, BY_HERO]
HeroCondition = Annotated[Condition | None, BY_HERO]


class Cost(NamedTuple):
    """What an effect takes from the hero. Costs with the same `key` add up."""

    key: str
    label: str
    amount: float
    available: float


@plugin.component
class Conjured(Component):
    """Marks what an effect made, with its maker, rank and skill. The kit adds it."""

    maker: Entity | None = None
    rank: int = 1
    skill: str = ""
    is_proxy: bool = False
    """Whether what it does counts as its maker's doing, with its maker's stats."""
    is_reaction: bool = False
    amount: float = 0.0


@dataclass(slots=True)
class Context:
    """The source, target and place of an effect. Either entity may have gone by now."""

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
    is_for_party: bool = False
    """Whether what it gives the hero, it gives every player, as a quest's rewards do."""
    amount: float = 0.0
    """What `(amount)` measures: the damage of the blow that set this off, say."""
    item: int = 0
    """The id of the item whose reaction, modifier, use or recipe this is, if there is one."""

    @classmethod
    def of(cls, world: World, source: Entity, target: Entity | None = None) -> "Context":
        """Make a context from `source`, aimed at `target` or else at itself."""
        origin = source.position if source.has(Position) else Point(0.0, 0.0)
        point = target.position if target and target.has(Position) else origin
        target = target or source
        if not source.has(Conjured) or not (made := source[Conjured]).is_proxy:
            return cls(world, source, target, origin, point)
        cause = made.rank, made.skill, made.is_reaction
        return cls(world, source, target, origin, point, *cause, amount=made.amount)

    @property
    def caster(self) -> Entity | None:
        """The source's owner, such as an arrow's archer, or else the source. None if it is gone."""
        source = self.source
        if source is None or not source.has(Origin):
            return None
        maker = made.maker if source.has(Conjured) and (made := source[Conjured]).is_proxy else None
        return maker if maker and maker.has(Origin) else source

    def at(self, target: Entity) -> "Context":
        """A copy, aimed at this target."""
        return self.but(target=target, point=target.position)

    def but(self, **changes: Any) -> "Context":
        """A copy, with these fields changed."""
        copy = Context(*_CONTEXT_FIELDS(self))  # `dataclasses.replace` takes five times as long.
        for name, value in changes.items():
            setattr(copy, name, value)
        return copy

    @property
    def direction(self) -> Point:
        """From the origin to the point or, if they are one, the way that the source faces."""
        if self.origin == self.point and self.source is not None and self.source.has(Position):
            return self.source[Position].facing
        return self.origin.direction_to(self.point)

    @property
    def hero(self) -> Entity:
        """The hero who is concerned: the source or the target, or else the first here."""
        concerned = (one for one in (self.caster, self.target) if one and one.has(Player))
        return next(concerned, None) or hero(self.world)

    def for_each_recipient(self) -> Iterator["Context"]:
        """This context and, if it `is_for_party`, one for each other player, in their area."""
        yield self
        for other in party(self.world) if self.is_for_party else ():
            if other != self.hero:
                with self.world.visiting(other):
                    yield Context.of(self.world, other).but(rank=self.rank)

    def roll(self, amount: Roll, stream: str = "effects") -> float:
        """Roll a number from a range, at this context's rank."""
        fraction = 0.0 if amount.high is None else self.world.random(stream).fraction()
        rolled = amount.at(fraction, self.rank)
        return rolled if amount.times is None else rolled * self.measure(amount.times)

    def measure(self, number: Number) -> float:
        """What a number comes to just now."""
        try:
            return float(number(self))
        except Exception as error:
            report_failure(self.world, error, number.node.place)
            return 0.0

    def run(self, effects: Iterable[Effect]) -> None:
        """Carry out effects in turn: none, if the hero cannot pay for them all."""
        effects, chain = tuple(effects), self.world.cache(_Chain)
        if self.world.is_acting or chain.depth:
            self._run(effects, chain)
        else:
            with self.world.acting():
                chain.steps = 0
                self._run(effects, chain)

    def _run(self, effects: Effects, chain: "_Chain") -> None:
        if chain.tick != self.world.tick:
            chain.tick, chain.steps = self.world.tick, 0
        if not effects:
            chain.steps += 1
        elif any(map(_COST, effects)) and (shortfall := self.shortfall(effects)):
            refuse(self.world, self.hero, shortfall)
            chain.unpaid = effects[0]
            return
        for effect in effects:
            chain.depth, chain.steps, chain.unpaid = chain.depth + 1, chain.steps + 1, None
            try:
                if chain.depth > MAX_EFFECT_DEPTH:
                    raise effect.node.error(TOO_DEEP)
                if chain.steps > MOST_STEPS:
                    raise effect.node.error(TOO_MANY_STEPS)
                effect.word.function(self, *effect.arguments, **effect.options)
            except Exception as error:
                if chain.steps > MOST_STEPS:
                    raise  # Even in play, or what doubles each tick would leave it crawling.
                if isinstance(error, D2KitError) and chain.depth > 1:
                    raise  # Give up the whole chain, not each of its branches in turn.
                report_failure(self.world, error, effect.node.place)
            finally:
                chain.depth -= 1
            # A cost within a `when` stops what is written after that, too.
            if chain.unpaid and any(call is chain.unpaid for call in calls_in(effect)):
                return

    def costs(self, effects: Iterable[Effect]) -> list[Cost]:
        """List what these effects are sure to take from the hero."""
        return [
            cost
            for effect in effects
            if effect.word.cost
            for cost in effect.word.cost(self, *effect.arguments, **effect.options)
        ]

    def shortfall(self, effects: Iterable[Effect]) -> str:
        """The message for a hero who cannot pay for these effects. Empty if it can."""
        owed: dict[str, float] = {}
        for cost in self.costs(effects):
            owed[cost.key] = owed.get(cost.key, 0) + cost.amount
            if owed[cost.key] > cost.available:
                return f"You need {owed[cost.key]:,.0f} {cost.label}"
        return ""

    def do(self, effects: str) -> None:
        """Run effects that are written as in a table: `context.do("(heal 5)")`."""
        self.run(self.world.content.read(Effects, effects))

    def run_later(self, seconds: float, effects: Effects, owner: Entity | None = None) -> None:
        """Run effects after a delay, unless `owner` has gone by then."""
        self.world.after(seconds, self.delayed(effects), owner=owner)

    def delayed(self, effects: Effects) -> "Delayed":
        """Effects with this context, as a record that state can hold."""
        who = (self.source, self.target, self.origin, self.point)
        return Delayed(effects, *who, self.rank, self.skill, self.is_reaction, self.amount)

    def set_off(self, effects: Effects) -> None:
        """Run effects as part of a chain reaction. A long chain goes on in the next tick."""
        if effects and self.world.cache(_Chain).depth >= CHAIN_DEPTH_A_TICK:
            self.run_later(0, effects)
        else:
            self.run(effects)

    def holds(self, condition: Condition | None) -> bool:
        """Whether a condition holds. None counts as holding."""
        try:
            return condition is None or bool(condition(self))
        except Exception as error:
            assert condition is not None
            report_failure(self.world, error, condition.node.place)
            return False


_COST = attrgetter("word.cost")
_CONTEXT_FIELDS = attrgetter(*(field.name for field in fields(Context)))


def refuse_nil(column: str, names: Iterable[str]) -> None:
    """Raise if a column names `nil` where it needs a name. For a row's `__post_init__`."""
    if not all(names):
        raise ValueError(f":{column} needs a name here, not nil")


class _Chain:
    """The effects that are running, and how much they have done in this tick."""

    def __init__(self, world: World) -> None:
        self.depth = self.steps = 0
        self.tick = world.tick
        self.unpaid: Effect | None = None


@plugin.on(Spawned)
def count_steps(world: World, event: Spawned) -> None:
    if (chain := world.cache(_Chain)).depth:
        chain.steps += STEPS_A_SPAWN


class Weighted(NamedTuple):
    """An entry of a weighted table: `(WEIGHT EFFECT ... :if CONDITION)`."""

    weight: Amount
    effects: Effects = ()
    if_: Condition | None = None


def choose(context: Context, entries: Iterable[Entry], stream: str) -> Entry | None:
    """Draw by `weight` one of the entries or rows whose condition, `if_`, holds."""
    open_entries = [
        entry for entry in entries if entry.weight and (not entry.if_ or context.holds(entry.if_))
    ]
    weights = [entry.weight for entry in open_entries]
    return context.world.random(stream).pick(open_entries, weights) if open_entries else None


class Delayed(Event):
    effects: Effects
    source: Entity | None
    target: Entity | None
    origin: Point
    point: Point
    rank: int
    skill: str
    is_reaction: bool
    amount: float = 0.0

    def context(self, world: World) -> Context:
        who = (self.source, self.target, self.origin, self.point)
        return Context(world, *who, self.rank, self.skill, self.is_reaction, amount=self.amount)


@plugin.on(Delayed)
def run_delayed(world: World, event: Delayed) -> None:
    event.context(world).run(event.effects)
