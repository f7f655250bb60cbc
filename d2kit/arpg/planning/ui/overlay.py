"""What the debug overlays show of a creature's plan, and of why it has no better."""

from collections.abc import Iterator

from d2kit.arpg.planning.planner import Planner, Verdict, consider, context_of, domain_of, state_of
from d2kit.arpg.planning.search import Domain, relevant
from d2kit.core import NEVER, TICK, Entity
from d2kit.engine.api import Plugin

plugin = Plugin("planning-ui")


@plugin.hook("debug-target")
def place_of(entity: Entity) -> Entity | None:
    return entity[Planner].place if entity.has(Planner) else None


@plugin.hook("debug-mind")
def explain_plan(entity: Entity) -> Iterator[str]:
    world, planner = entity.world, entity.get(Planner)
    if planner is None or (domain := domain_of(world, planner)) is None:
        return
    state = state_of(context_of(world, entity), planner, domain)
    true = [name for name, bit in domain.bits.items() if state & bit]
    yield f"goal   {planner.goal or 'none'}"
    yield f"steps  {', then '.join(planner.steps) or 'none'}{_progress(planner)}"
    yield f"true   {' '.join(true)}"
    yield f"false  {' '.join(name for name in domain.bits if name not in true)}"
    for verdict in consider(world, planner, domain, state):
        goal = verdict.goal
        yield f"{goal.priority:5g}  {goal.name}: {_reason(verdict, planner, domain, state)}"


def _progress(planner: Planner) -> str:
    if not planner.steps:
        return ""
    if planner.began_at == NEVER:
        return " (on its way)"
    left = max(planner.ends_at - planner.entity.world.tick, 0) * TICK
    return "" if planner.ends_at == NEVER else f" ({left:.0f} s left)"


def _reason(verdict: Verdict, planner: Planner, domain: Domain, state: int) -> str:
    goal, wants = verdict.goal, domain.wants[verdict.goal.name]
    if verdict.steps:
        return "chosen"
    if unmet := [name for name, one in goal.when.items() if bool(state & domain.bits[name]) != one]:
        return f"only when {'' if goal.when[unmet[0]] else 'not '}{unmet[0]}"
    if wants.holds_in(state):
        return "already met"
    obstacles = [
        f"{one.name} has just failed"
        if planner.failed.get(one.name, 0) > planner.entity.world.tick
        else f"{one.name} has no {domain.actions[one.name].at}, or none with room"
        for one in relevant(wants, domain.operators)
        if one.name in verdict.without
    ]
    return "; ".join(obstacles) or "no actions lead there from here"
