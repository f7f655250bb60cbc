"""The search for a plan: Dijkstra's algorithm over states, each an integer with a bit a fact."""

import heapq
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from d2kit.arpg.planning.tables import (
    FactValues,
    PlanAction,
    PlanAgent,
    PlanFact,
    PlanGoal,
    PlanningRules,
)
from d2kit.engine.api import Content

SEARCHES_KEPT = 1024


class Pattern(NamedTuple):
    """The bits of the facts that are true, and of those that are false."""

    true: int
    false: int

    def holds_in(self, state: int) -> bool:
        return state & self.true == self.true and not state & self.false

    def overlaps(self, other: "Pattern") -> bool:
        return bool(self.true & other.true or self.false & other.false)


class Operator(NamedTuple):
    """An action, as the search sees it."""

    name: str
    needs: Pattern
    gives: Pattern
    cost: float


def cheapest_plan(
    state: int, wants: Pattern, operators: Sequence[Operator], most_states: int
) -> tuple[str, ...] | None:
    """The names of the steps, or None. Of plans that cost the same, the first found is taken."""
    order, expanded = count(1), set[int]()
    frontier: list[tuple[float, int, int, tuple[str, ...]]] = [(0.0, 0, state, ())]
    while frontier:
        spent, _, state, steps = heapq.heappop(frontier)
        if wants.holds_in(state):
            return steps
        if state in expanded or len(expanded) == most_states:
            continue
        expanded.add(state)
        for name, needs, gives, cost in operators:
            if needs.holds_in(state):
                after = state & ~gives.false | gives.true
                heapq.heappush(frontier, (spent + cost, next(order), after, (*steps, name)))
    return None


def relevant(wants: Pattern, operators: Iterable[Operator]) -> list[Operator]:
    """The operators that give what is wanted, or what those need, and so on."""
    operators = list(operators)
    while True:
        useful = [one for one in operators if one.gives.overlaps(wants)]
        true, false = wants
        for one in useful:
            true, false = true | one.needs.true, false | one.needs.false
        if (true, false) == wants:
            return useful
        wants = Pattern(true, false)


class Domain:
    """An agent's facts, goals and actions, made ready for searching."""

    def __init__(self, content: Content, agent: PlanAgent) -> None:
        goals = [content.table(PlanGoal)[name] for name in agent.goals]
        self.goals = sorted(goals, key=lambda goal: -goal.priority)
        self.actions = {name: content.table(PlanAction)[name] for name in agent.actions}
        named = [facts for goal in goals for facts in (goal.when, goal.wants)]
        named += [facts for one in self.actions.values() for facts in (one.needs, one.gives)]
        self.facts = {name: content.table(PlanFact)[name] for facts in named for name in facts}
        self.bits = {name: 1 << number for number, name in enumerate(self.facts)}
        self.when = {goal.name: self.pattern(goal.when) for goal in goals}
        self.wants = {goal.name: self.pattern(goal.wants) for goal in goals}
        self.operators = [
            Operator(one.name, self.pattern(one.needs), self.pattern(one.gives), one.cost)
            for one in self.actions.values()
        ]
        self._most_states = content.rules(PlanningRules).most_states
        # A crowd asks the same few questions. The answers are the same with or without the cache.
        self.plan = lru_cache(SEARCHES_KEPT)(self._search)

    def pattern(self, facts: FactValues) -> Pattern:
        true = sum(self.bits[name] for name, value in facts.items() if value)
        return Pattern(true, sum(self.bits[name] for name in facts) - true)

    def _search(self, goal: str, state: int, without: frozenset[str]) -> tuple[str, ...] | None:
        wants = self.wants[goal]
        usable = (one for one in self.operators if one.name not in without)
        return cheapest_plan(state, wants, relevant(wants, usable), self._most_states)


def domains(content: Content) -> dict[str, Domain]:
    """By agent. Get it through `content.derived`."""
    return {agent.name: Domain(content, agent) for agent in content.table(PlanAgent)}
