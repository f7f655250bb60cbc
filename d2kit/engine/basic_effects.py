"""The conditions and effects that combine others, and those that every game has."""

from typing import Annotated

from d2kit.core import Chance, Count, Point, Position, Seconds
from d2kit.data.values import Fact, Roles, Roll, Text
from d2kit.engine.effects import (
    BY_HERO,
    Condition,
    Context,
    Cost,
    Effect,
    Effects,
    Times,
    Weighted,
    choose,
)
from d2kit.engine.kinds import KindName, is_a
from d2kit.engine.players import Notice, Player, Run, end, heroes
from d2kit.engine.plugin import Plugin

plugin = Plugin("basic-words")

FlagToSet = Annotated[str, Fact(sets="flag")]
FlagToTest = Annotated[str, Fact(tests="flag")]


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
def target_holds(
    context: Context, condition: Annotated[Condition, Roles("target", "source")]
) -> bool:
    """Asks of the target what is otherwise asked of the source."""
    return context.but(source=context.target, target=context.source).holds(condition)


@plugin.condition("any-hero")
def any_hero_holds(context: Context, condition: Annotated[Condition, BY_HERO]) -> bool:
    """The condition holds of a hero in this area."""
    return any(Context.of(context.world, one).holds(condition) for one in heroes(context.world))


@plugin.condition("is")
def is_kind_of(context: Context, *prefabs: KindName) -> bool:
    """The source was made from one of these prefabs, or from one that extends it."""
    return context.source is not None and any(
        is_a(context.world, context.source, one) for one in prefabs
    )


@plugin.condition("hero-is")
def hero_is_kind_of(context: Context, *prefabs: KindName) -> bool:
    """As `is`, of the hero."""
    return is_kind_of(context.but(source=context.hero), *prefabs)


@plugin.condition("flag")
def flag_is_set(context: Context, name: FlagToTest, at_least: float = 1) -> bool:
    """A flag was set, or has been counted up this far."""
    return context.world.note(name, context.world.state(Run).flags.get(name, 0)) >= at_least


@plugin.condition("rank")
def has_rank(context: Context, at_least: Count) -> bool:
    """The skill in use has this rank."""
    return context.world.note("rank", context.rank) >= at_least


@plugin.effect("when")
def when(context: Context, condition: Condition, *effects: Effect, else_: Effects = ()) -> None:
    """Run the effects if the condition holds, and otherwise those after `:else`."""
    context.run(effects if context.holds(condition) else else_)


@plugin.effect("one-of")
def one_of(context: Context, *entries: Weighted) -> None:
    """Run one entry, chosen by weight: `(one-of (3 (heal 5)) (1 (damage 5)))`."""
    if entry := choose(context, entries, "effects"):
        context.run(entry.effects)


def _repeated_cost(context: Context, times: Roll, *effects: Effect) -> list[Cost]:
    fewest = max(round(times.bounds(context.rank)[0]), 0)
    return [cost._replace(amount=cost.amount * fewest) for cost in context.costs(effects)]


@plugin.effect("repeat", cost=_repeated_cost)
def repeat(
    context: Context, times: Times, *effects: Annotated[Effect, Roles(is_sure=True)]
) -> None:
    """Run the effects several times over."""
    for _ in range(round(context.roll(times))):
        context.run(effects)


def _cost_within(context: Context, *effects: Effect) -> list[Cost]:
    return context.costs(effects)


@plugin.effect("on-self", cost=_cost_within)
def on_self(
    context: Context, *effects: Annotated[Effect, Roles(target="caster", is_sure=True)]
) -> None:
    """Run the effects with the source, or whoever shot it, as their target."""
    if (caster := context.caster) and caster.has(Position):
        context.at(caster).run(effects)


@plugin.effect("at-target", cost=_cost_within)
def at_target(context: Context, *effects: Effect) -> None:
    """Run the effects as if they came from where the target is."""
    if context.target is not None and context.target.has(Position):
        context.at(context.target).but(origin=context.target.position).run(effects)


def _cost_at(context: Context, point: Point, *effects: Effect) -> list[Cost]:
    return context.costs(effects)


@plugin.effect("at-point", cost=_cost_at)
def at_point(context: Context, point: Point, *effects: Effect) -> None:
    """Run the effects at a place on the map, as if they came from there."""
    context.but(origin=point, point=point).run(effects)


@plugin.effect("from-point", cost=_cost_at)
def from_point(context: Context, point: Point, *effects: Effect) -> None:
    """Run the effects as if they came from a place on the map. They keep their aim."""
    context.but(origin=point).run(effects)


@plugin.effect("as-target")
def as_target(context: Context, *effects: Annotated[Effect, Roles("target", "source")]) -> None:
    """Have the target run the effects, on the source."""
    if context.target is not None and context.target.has(Position):
        swapped = Context.of(context.world, context.target, context.caster)
        swapped.but(is_reaction=context.is_reaction, amount=context.amount).run(effects)


@plugin.effect("after")
def after(context: Context, seconds: Seconds, *effects: Effect) -> None:
    """Run the effects later, at the same point, unless the source has gone by then."""
    context.run_later(seconds, effects, owner=context.source)


@plugin.effect("set-flag")
def set_flag(context: Context, name: FlagToSet, value: float = 1) -> None:
    """Remember something for the rest of the run. 0 clears it."""
    context.world.state(Run).flags[name] = value


@plugin.effect("count")
def count(context: Context, name: FlagToSet, by: float = 1) -> None:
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


@plugin.effect("play-on")
def play_on(context: Context) -> None:
    """Take back a win, so that the run can be won again: for a game that has gained an act."""
    if (run := context.world.state(Run)).outcome == "won":
        run.outcome = "running"


@plugin.condition("won")
def is_won(context: Context, ever: bool = False) -> bool:
    """The run has been won on this difficulty or, with `:ever t`, on any."""
    run = context.world.state(Run)
    return run.outcome == "won" or (ever and bool(run.earlier_wins))


@plugin.condition("tally")
def tally_is(
    context: Context, name: Annotated[str, Fact(tests="tally")], at_least: float = 1
) -> bool:
    """One of the run's figures, such as `kills` or `items`, has come this far."""
    return context.world.note(name, context.world.state(Run).tallies.get(name, 0)) >= at_least
