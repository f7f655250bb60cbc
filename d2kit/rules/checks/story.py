"""What `d2kit check` asks of dialogue, quests, vendors and the roads between areas."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from d2kit.errors import ContentError, unknown
from d2kit.rules.areas.atlas import Area
from d2kit.rules.areas.exits import FIRST_START, Exit, Start
from d2kit.rules.areas.roads import roads_from
from d2kit.rules.checks.survey import Survey, survey_of
from d2kit.rules.interface import TitleEntry
from d2kit.rules.plugin import Plugin
from d2kit.rules.story.dialogue import Dialogue
from d2kit.rules.story.quests import Quest
from d2kit.rules.story.vendors import Vendor

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("story-checks")


def _is_given(survey: Survey, word: str, quest: str) -> bool:
    """Whether an effect is anywhere given this quest, or may be."""
    given = (call.argument("quest") for call in survey.uses("effect", word))
    return not survey.is_whole or quest in given or survey.python_may_name(quest)


@plugin.check
def topics_can_be_reached(game: "Game") -> Iterator[ContentError]:
    import networkx

    table = game.content.table(Dialogue)
    for row in table:
        graph = networkx.DiGraph(
            {one.name: [to.to for to in row.choices(one)] for one in row.topics}
        )
        openings = {row.topics[0].name, *(opening.topic for opening in row.opens)}
        reached = {name for layer in networkx.bfs_layers(graph, openings) for name in layer}
        lenders = {topic.choices_of for topic in row.topics}
        for topic in row.topics:
            if topic.name not in reached | lenders:
                problem = f"nothing leads to the topic '{topic.name}' of dialogue '{row.name}'"
                yield ContentError(table.place(row.name), problem)


@plugin.check
def named_topics_exist(game: "Game") -> Iterator[ContentError]:
    for call in survey_of(game).calls:
        row = game.content.table(Dialogue).get(call.options.get("dialogue"))
        if row and (topic := call.options.get("topic")) and not row.topic(topic):
            yield call.node.error(unknown("topic", topic, (one.name for one in row.topics)))


@plugin.check
def quests_begin_and_end(game: "Game") -> Iterator[ContentError]:
    survey, table = survey_of(game), game.content.table(Quest)
    for row in table:
        if row.starts is None and not _is_given(survey, "start-quest", row.name):
            problem = f"it has no :starts, and nothing does (start-quest {row.name})"
            yield ContentError(table.place(row.name), f"this quest never begins: {problem}")
        if row.hand_in and not _is_given(survey, "finish-quest", row.name):
            problem = f"it has a :hand-in, but nothing does (finish-quest {row.name})"
            yield ContentError(table.place(row.name), f"this quest never ends: {problem}")


@plugin.check
def objectives_can_be_met(game: "Game") -> Iterator[ContentError]:
    for call in survey_of(game).uses("objective", "any"):
        if not call.arguments:
            yield call.node.error("this objective can never be met: it has no parts")


@plugin.check
def trading_makes_no_gold(game: "Game") -> Iterator[ContentError]:
    table = game.content.table(Vendor)
    sellers = [row for row in table if row.stock]
    cheapest = min(sellers, key=lambda row: row.charges, default=None)
    for buyer in table:
        if cheapest and buyer.pays > cheapest.charges:
            problem = f"'{buyer.name}' pays more than '{cheapest.name}' charges"
            advice = f"keep each :pays at or below {cheapest.charges:g}"
            message = f"{problem}, so a hero could trade for endless gold; {advice}"
            yield ContentError(table.place(buyer.name), message)


@plugin.check
def ways_lead_somewhere(game: "Game") -> Iterator[ContentError]:
    survey = survey_of(game)
    for one in survey.everywhere:
        way = survey.parts(one).get(Exit.key)
        if way is not None and not way.get("to"):
            yield ContentError(one.place, "this exit leads nowhere; set its `exit.to` to an area")
        elif way is not None and (problem := _why_astray(survey, way["to"], way.get("at", ""))):
            yield ContentError(one.place, f"this exit {problem}")
    for call in survey.uses("effect", "travel"):
        if problem := _why_astray(survey, call.argument("area"), call.argument("at")):
            yield call.node.error(f"this {problem}")


def _why_astray(survey: Survey, to: str, at: str) -> str:
    if at in ("", FIRST_START) or to not in survey.placed:
        return ""
    starts = [one.name for one in survey.placed[to] if one.name and Start.key in survey.parts(one)]
    return "" if at in starts else f"leads to '{to}', by an {unknown('start', at, starts)}"


@plugin.check
def areas_are_joined(game: "Game") -> Iterator[ContentError]:
    """A `travel` effect may be set off anywhere, so it is trusted to be a way in."""
    import networkx

    content, survey = game.content, survey_of(game)
    table = content.table(Area)
    graph = networkx.DiGraph(
        {area.name: [road.end for road in roads_from(content, area)] for area in table}
    )
    first = game.config.start or next(iter(table.rows), "")
    if first not in table or not survey.is_whole:
        return
    ways = (survey.parts(one).get(Exit.key) for one in survey.everywhere)
    if any(way is not None and not way.get("to") for way in ways):
        return  # The exit that leads nowhere may be the one that is missed.
    sent_to = [call.argument("area") for call in survey.uses("effect", "travel")]
    sent_to += filter(survey.python_may_name, table.rows)
    entries = {first, *sent_to, *(row.area for row in content.table(TitleEntry) if row.area)}
    reached = {name for layer in networkx.bfs_layers(graph, entries) for name in layer}
    trapped = networkx.descendants(graph, first) - networkx.ancestors(graph, first)
    for area in table:
        if area.name not in reached:
            yield ContentError(table.place(area.name), f"no exit leads to the area '{area.name}'")
        elif area.name in trapped and not area.one_way:
            problem = f"no exits lead back from '{area.name}' to '{first}'"
            advice = "if that is meant, give it :one-way t"
            yield ContentError(table.place(area.name), f"{problem}; {advice}")
