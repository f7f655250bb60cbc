"""The tables of planning: facts, goals, actions, and the agents that have them."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated

from d2kit.arpg.ai.brain import Behaviour
from d2kit.core import Count, Range, Seconds, setting
from d2kit.data.values import Name, Ref, Roll
from d2kit.engine.api import Condition, Effects, Plugin
from d2kit.engine.kinds import KindName

plugin = Plugin("plan-tables")

FactName = Annotated[str, Ref("plan-facts")]
AgentName = Annotated[str, Ref("plan-agents")]
FactValues = Mapping[FactName, bool]
NO_FACTS: FactValues = MappingProxyType({})


@plugin.rules("planning")
@dataclass(frozen=True)
class PlanningRules:
    plans_a_tick: Annotated[int, Range(1, 10_000)] = setting(
        "The most creatures in an area that review their plans in one tick.", 4
    )
    most_states: Annotated[int, Range(1, 100_000)] = setting(
        "The most states that the search for one goal expands.", 200
    )
    every: Seconds = setting("How often each looks at the world, if the budget allows.", 0.5)
    retry_after: Seconds = setting("How long an action that has failed is left out.", 6.0)


@plugin.table("plan-facts", form="deffact")
@dataclass(frozen=True)
class PlanFact:
    """Something that is true or false for a creature. It is sensed by `:if`, or else remembered."""

    name: Name = setting("Its key.")
    if_: Condition | None = setting("Its source is the creature, and its target the foe.", None)
    lasts: Annotated[Roll, Range(0, 1_000_000)] | None = setting(
        "Seconds for which it stays true once given, else for ever; or after `:if` last held.", None
    )


@plugin.table("plan-goals", form="defgoal")
@dataclass(frozen=True)
class PlanGoal:
    """Something that a creature wants. It follows the highest for which it has a plan."""

    name: Name = setting("Its key.")
    wants: FactValues = setting("The facts to bring about, such as `(:armed t :laden nil)`.")
    priority: float = setting("The higher comes first. Among equals, the first listed does.", 0.0)
    when: FactValues = setting("The facts without which it does not care.", NO_FACTS)


@plugin.table("plan-actions", form="defaction")
@dataclass(frozen=True)
class PlanAction:
    """A step of a plan: go to a place, do something there for a while, and run effects."""

    name: Name = setting("Its key.")
    gives: FactValues = setting("The facts that it brings about.")
    needs: FactValues = setting("The facts without which it cannot be done.", NO_FACTS)
    cost: Annotated[float, Range(0.001, 1e6)] = setting("The cheapest plan is chosen.", 1.0)
    at: KindName = setting("Where it is done: the nearest that is not dead, and has room.", "")
    near_home: bool = setting("Whether that is the nearest to where the creature started.", False)
    room: Count = setting("How many may be bound for one place at once. 0 is any number.", 0)
    gait: Name = setting("The stance in which it walks there, if it has it.", "")
    do: tuple[Behaviour, ...] = setting("Followed there, until they decline or time is up.", ())
    stance: Name = setting("Played there over and over, if there is no `:do`.", "")
    indoors: bool = setting("Whether it is unseen while it waits there.", False)
    seconds: Annotated[Roll, Range(0, 1_000_000)] | None = setting("How long it goes on.", None)
    then: Effects = setting("Run at the end. Their target is the place, or else the foe.", ())


@plugin.table("plan-agents", form="defagent")
@dataclass(frozen=True)
class PlanAgent:
    """The goals and actions of a kind of creature, for the behaviour `(plan NAME)`."""

    name: Name = setting("Its key.")
    goals: tuple[Annotated[str, Ref("plan-goals")], ...] = setting("What it wants.")
    actions: tuple[Annotated[str, Ref("plan-actions")], ...] = setting("What it can do.")
