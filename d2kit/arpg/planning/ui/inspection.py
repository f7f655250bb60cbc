"""What the inspector shows of a creature's plan, and of why it has no better."""

from collections.abc import Iterator

from d2kit.arpg.planning.planner import Planner, Verdict, consider, context_of, domain_of, state_of
from d2kit.arpg.planning.search import Domain, relevant
from d2kit.core import NEVER, TICK, Entity
from d2kit.engine.api import Plugin
from d2kit.view.debug.details import Detail, explained
from d2kit.view.debug.settings import row_details

plugin = Plugin("planning-ui")


@plugin.hook("debug-target")
def place_of(entity: Entity) -> Entity | None:
    return entity[Planner].place if entity.has(Planner) else None


@plugin.hook("inspect")
def inspect_plan(entity: Entity) -> Iterator[Detail]:
    if (planner := entity.get(Planner)) and (domain := domain_of(entity.world, planner)):
        yield Detail("Plan", planner.goal or "no goal", _plan(planner, domain), is_open=True)


def _plan(planner: Planner, domain: Domain) -> Iterator[Detail]:
    world = planner.entity.world
    state = state_of(context := context_of(world, planner.entity), planner, domain)
    yield Detail("steps", f"{', then '.join(planner.steps) or 'none'}{_progress(planner)}")
    verdicts = {one.goal.name: one for one in consider(world, planner, domain, state)}
    for goal in domain.goals:
        verdict = verdicts.get(goal.name)
        reason = _reason(verdict, planner, domain, state) if verdict else "outranked"
        row = row_details(world, "plan-goals", goal.name)
        yield Detail(
            f"{goal.priority:g} {goal.name}", reason, row, truth=reason == "chosen" or None
        )
    facts = [
        Detail(
            name,
            "remembered" if planner.memory.get(name, 0) > world.tick else "",
            [explained(context, fact.if_)] if fact.if_ else (),
            truth=bool(state & domain.bits[name]),
        )
        for name, fact in domain.facts.items()
    ]
    yield Detail("facts", " ".join(one.label for one in facts if one.truth), facts)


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
