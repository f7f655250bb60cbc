"""What `d2kit check` looks for in planning: goals that no actions can reach."""

from collections.abc import Iterator

from d2kit.arpg.planning.search import Domain, Pattern, cheapest_plan, domains, relevant
from d2kit.arpg.planning.tables import PlanAgent, PlanGoal, PlanningRules
from d2kit.engine.api import Game, Plugin
from d2kit.engine.checks.survey import Survey, survey_of
from d2kit.errors import ContentError

plugin = Plugin("plan-checks")

MOST_STATES = 100_000


@plugin.check
def goals_can_be_reached(game: Game) -> Iterator[ContentError]:
    content, survey = game.content, survey_of(game)
    most_states = content.rules(PlanningRules).most_states
    for agent, domain in content.derived(domains).items() if survey.is_whole else ():
        free = _free_facts(survey, domain)
        for goal in domain.goals:
            if problem := _problem_with(goal, domain, free, most_states):
                message = f"'{agent}' can never reach the goal '{goal.name}': {problem}"
                yield ContentError(content.table(PlanAgent).place(agent), message)


def _free_facts(survey: Survey, domain: Domain) -> Pattern:
    """The facts that may become true, and those that may become false, without any action."""
    told = {call.argument("fact") for call in survey.uses("effect", "remember")}
    true = false = 0
    for name, fact in domain.facts.items():
        if fact.if_ or name in told or survey.python_may_name(name):
            true |= domain.bits[name]
        if fact.lasts or true & domain.bits[name]:
            false |= domain.bits[name]
    return Pattern(true, false)


def _problem_with(goal: PlanGoal, domain: Domain, free: Pattern, most_states: int) -> str:
    def bound(pattern: Pattern) -> Pattern:
        return Pattern(pattern.true & ~free.true, pattern.false & ~free.false)

    def can_reach(pattern: Pattern, most_states: int = MOST_STATES) -> bool:
        wanted = bound(pattern)
        return cheapest_plan(0, wanted, relevant(wanted, operators), most_states) is not None

    operators = [one._replace(needs=bound(one.needs)) for one in domain.operators]
    wants = domain.wants[goal.name]
    givers = [one for one in operators if one.gives.overlaps(wants)]
    if not givers:
        return "none of its :actions gives what the goal :wants"
    if not any(can_reach(one.needs) for one in givers):
        return f"nothing brings about what '{givers[0].name}' :needs"
    if not can_reach(wants):
        return "no order of its :actions gives all that the goal :wants at once"
    if not can_reach(domain.when[goal.name]):
        return "nothing brings about its :when"
    if not can_reach(wants, most_states):
        return f"the search is given up after {most_states} states; raise :most-states"
    return ""
