"""Checks that exits lead somewhere, and that they join all the areas."""

from collections.abc import Iterable, Iterator
from typing import Any

from d2kit.engine.api import Content, Game, Plugin
from d2kit.engine.checks.survey import Survey, survey_of
from d2kit.engine.interface import TitleEntry
from d2kit.errors import ContentError, unknown
from d2kit.spatial.checks.maps import surveyed_area
from d2kit.spatial.maps.areas import Area
from d2kit.spatial.maps.exits import FIRST_START, Exit, Start, roads_from

plugin = Plugin("connection-checks")


@plugin.check
def ways_lead_somewhere(game: Game) -> Iterator[ContentError]:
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
    for key, placed in survey.placed.items() if at not in ("", FIRST_START) else ():
        if surveyed_area(key) == to:
            starts = [one.name for one in placed if one.name and Start.key in survey.parts(one)]
            if at not in starts:
                return f"leads to '{key}', by an {unknown('start', at, starts)}"
    return ""


@plugin.check
def areas_are_joined(game: Game) -> Iterator[ContentError]:
    """Check that each area can be reached and left. A `travel` effect counts as a way in."""
    import networkx

    content, survey = game.content, survey_of(game)
    table = content.table(Area)
    graph = networkx.DiGraph({area.name: _ends(content, area) for area in table})
    first = game.config.start or next(iter(table.rows), "")
    if first not in table or not survey.is_whole:
        return
    ways = (survey.parts(one).get(Exit.key) for one in survey.everywhere)
    if any(way is not None and not way.get("to") for way in ways):
        return  # The exit that leads nowhere may be the one that is missed.
    sent_to = [call.argument("area") for call in survey.uses("effect", "travel")]
    sent_to += filter(survey.python_may_name, table.rows)
    entries = {first, *sent_to, *(row.area for row in content.table(TitleEntry) if row.area)}
    reached = _reached(graph, entries)
    homes = [first, *(area.name for area in table if area.safe)]
    trapped = _reached(graph, homes) - _reached(graph.reverse(), homes)
    for area in table:
        if area.name not in reached:
            yield ContentError(table.place(area.name), f"no exit leads to the area '{area.name}'")
        elif area.name in trapped and not area.one_way:
            problem = f"no exits lead back from '{area.name}' to '{first}'"
            problem += ", or to any other town" * (len(set(homes)) > 1)
            advice = "if that is meant, give it :one-way t"
            yield ContentError(table.place(area.name), f"{problem}; {advice}")


def _ends(content: Content, area: Area) -> list[str]:
    forms = [area, *(area.in_form(form.name) for form in area.becomes)]
    return [road.end for form in forms for road in roads_from(content, form)]


def _reached(graph: Any, sources: Iterable[str]) -> set[str]:
    import networkx

    return {name for layer in networkx.bfs_layers(graph, list(set(sources))) for name in layer}
