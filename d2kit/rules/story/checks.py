"""What `d2kit check` asks of dialogue, quests and the roads between areas."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from d2kit.data.content import Content
from d2kit.data.values import Call, calls_in
from d2kit.errors import ContentError, D2KitError, unknown
from d2kit.rules.areas.atlas import Area, area_map
from d2kit.rules.areas.objects import Placement, placements
from d2kit.rules.areas.roads import roads_from
from d2kit.rules.areas.travel import FIRST_START, Exit, Start
from d2kit.rules.interface import TitleEntry
from d2kit.rules.items.catalogue import BaseItem
from d2kit.rules.items.inventory import Inventory
from d2kit.rules.plugin import Plugin
from d2kit.rules.story.dialogue import Dialogue
from d2kit.rules.story.quests import Quest
from d2kit.rules.story.vendors import Vendor

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("story-checks")


def _placed(content: Content) -> dict[str, list[Placement]]:
    """The objects of each area, with one sample of a generated one. Broken maps are left out."""
    placed = {}
    for area in content.table(Area):
        try:
            placed[area.name] = placements(content, area_map(content, area, seed=0))
        except D2KitError:
            continue
    return placed


def _every_call(content: Content) -> list[Call]:
    """All the words that the tables and the maps use."""
    recipes = [
        (one.prefab, one.overrides) for ones in content.derived(_placed).values() for one in ones
    ]
    return list(
        calls_in(
            (
                tuple(table.rows for table in content.tables.values()),
                content.rule_sets,
                tuple(prefab.components for prefab in content.prefabs.values()),
                tuple(content.blueprint(*recipe) for recipe in dict.fromkeys(recipes)),
            )
        )
    )


def _given(content: Content, word: str, option: str) -> set[Any]:
    """Every value that an effect is anywhere given for an option."""
    calls = content.derived(_every_call)
    return {
        one.options.get(option) for one in calls if (one.kind, one.word.name) == ("effect", word)
    }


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
    for call in game.content.derived(_every_call):
        row = game.content.table(Dialogue).get(call.options.get("dialogue"))
        if row and (topic := call.options.get("topic")) and not row.topic(topic):
            yield call.node.error(unknown("topic", topic, (one.name for one in row.topics)))


@plugin.check
def quests_begin_and_end(game: "Game") -> Iterator[ContentError]:
    content = game.content
    table = content.table(Quest)
    for row in table:
        if row.starts is None and row.name not in _given(content, "start-quest", "quest"):
            problem = f"it has no :starts, and nothing does (start-quest {row.name})"
            yield ContentError(table.place(row.name), f"this quest never begins: {problem}")
        if row.hand_in and row.name not in _given(content, "finish-quest", "quest"):
            problem = f"it has a :hand-in, but nothing does (finish-quest {row.name})"
            yield ContentError(table.place(row.name), f"this quest never ends: {problem}")


@plugin.check
def objectives_can_be_met(game: "Game") -> Iterator[ContentError]:
    for row in game.content.table(Quest):
        for call in calls_in(row.objective):
            if call.kind == "objective" and (problem := _why_impossible(game.content, call)):
                yield call.node.error(f"this objective can never be met: {problem}")


def _why_impossible(content: Content, call: Call) -> str:
    options = call.options
    match call.word.name:
        case "any" if not call.arguments:
            return "it has no parts"
        case "kill" if not _can_be_met_with(content, options["prefab"]):
            return f"no '{options['prefab']}' that can die is placed, generated or spawned"
        case "collect" if not _can_be_found(content, content.table(BaseItem)[options["item"]]):
            return f"nothing drops, gives or sells '{options['item']}'"
        case "talk" if options["dialogue"] not in _given(content, "talk", "dialogue"):
            return f"nothing does (talk {options['dialogue']})"
    return ""


def _can_be_met_with(content: Content, prefab: str) -> bool:
    made = {one.prefab for ones in content.derived(_placed).values() for one in ones}
    made |= _given(content, "spawn", "prefab") | _given(content, "summon", "prefab")
    for dungeon in content.tables["dungeons"]:
        made |= {name for pack in dungeon.packs for name in (*pack.members, pack.leader)}
        made |= dungeon.solid_prefabs
    kin = (content.prefabs[name] for name in made if name in content.prefabs)
    return any(prefab in one.ancestors and "health" in one.components for one in kin)


def _can_be_found(content: Content, item: BaseItem) -> bool:
    names = {supply.what for vendor in content.table(Vendor) for supply in vendor.stock}
    for call in content.derived(_every_call):
        if call.word.name in ("drop-item", "give-item"):
            names.update(call.arguments)
    for prefab in content.prefabs.values():
        names.update(prefab.components.get(Inventory.key, {}).get("starts_with", ()))
    return (
        bool(item.weight)
        or item.name in names
        or bool(content.tables["uniques"].where(base=item.name))
    )


@plugin.check
def exits_lead_somewhere(game: "Game") -> Iterator[ContentError]:
    content = game.content
    placed = content.derived(_placed)
    for area, ones in placed.items():
        objects = area_map(content, content.table(Area)[area], seed=0).objects
        places = {thing.id: thing.place for thing in objects}
        for one in ones:
            way = content.blueprint(one.prefab, one.overrides).get(Exit.key)
            if way is not None and (problem := _why_astray(content, way.get("to"), way.get("at"))):
                yield ContentError(places.get(one.id, content.table(Area).place(area)), problem)


def _why_astray(content: Content, to: str | None, at: str | None) -> str:
    if not to:
        return "this exit leads nowhere; set its `exit.to` to an area"
    arrivals = content.derived(_placed).get(to)
    if not at or at == FIRST_START or arrivals is None:
        return ""
    starts = [
        one.name for one in arrivals if Start.key in content.blueprint(one.prefab, one.overrides)
    ]
    return (
        ""
        if at in starts
        else f"this exit leads to '{to}', by an {unknown('start', at, filter(None, starts))}"
    )


@plugin.check
def areas_are_joined(game: "Game") -> Iterator[ContentError]:
    """A `travel` effect may be set off anywhere, so it is trusted to be a way in."""
    import networkx

    content = game.content
    table = content.table(Area)
    graph = networkx.DiGraph(
        {area.name: [road.end for road in roads_from(content, area)] for area in table}
    )
    first = game.config.start or next(iter(table.rows), "")
    if first not in table or len(content.derived(_placed)) < len(table):
        return
    sent_to = _given(content, "travel", "area")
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
