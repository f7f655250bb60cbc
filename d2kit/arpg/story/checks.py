"""What `d2kit check` looks for in dialogue and quests."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from d2kit.arpg.combat.checks import mortals_among, unreachable_creatures
from d2kit.arpg.story.cast import HERO, SOURCE
from d2kit.arpg.story.cutscenes import Cutscene
from d2kit.arpg.story.dialogue import Dialogue
from d2kit.arpg.story.quests import Quest, goals
from d2kit.engine.api import Game, Plugin
from d2kit.engine.checks.survey import Facts, Survey, survey_of
from d2kit.errors import ContentError, unknown
from d2kit.spatial.checks.access import cannot_reach

plugin = Plugin("story-checks")


def _is_given(survey: Survey, word: str, quest: str) -> bool:
    """Whether an effect is anywhere given this quest, or may be."""
    given = (call.argument("quest") for call in survey.uses("effect", word))
    return not survey.is_whole or quest in given or survey.python_may_name(quest)


@plugin.check
def topics_can_be_reached(game: Game) -> Iterator[ContentError]:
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
def named_topics_exist(game: Game) -> Iterator[ContentError]:
    for call in survey_of(game).calls:
        row = game.content.table(Dialogue).get(call.options.get("dialogue"))
        if row and (topic := call.options.get("topic")) and not row.topic(topic):
            yield call.node.error(unknown("topic", topic, (one.name for one in row.topics)))


@plugin.check
def quests_begin_and_end(game: Game) -> Iterator[ContentError]:
    survey, table = survey_of(game), game.content.table(Quest)
    for row in table:
        if row.starts is None and not _is_given(survey, "start-quest", row.name):
            problem = f"it has no :starts, and nothing does (start-quest {row.name})"
            yield ContentError(table.place(row.name), f"this quest never begins: {problem}")
        if row.hand_in and not _is_given(survey, "finish-quest", row.name):
            problem = f"it has a :hand-in, but nothing does (finish-quest {row.name})"
            yield ContentError(table.place(row.name), f"this quest never ends: {problem}")


@plugin.check
def objectives_can_be_met(game: Game) -> Iterator[ContentError]:
    for call in survey_of(game).uses("objective", "any"):
        if not call.arguments:
            yield call.node.error("this objective can never be met: it has no parts")


@plugin.check
def names_in_scenes_exist(game: Game) -> Iterator[ContentError]:
    survey, table = survey_of(game), game.content.table(Cutscene)
    drawn = {one.name.lower() for tile_map in survey.maps.values() for one in tile_map.objects}
    known = {HERO, SOURCE, *game.content.prefabs, *drawn} - {""}
    for row in table if survey.is_whole else ():
        for name in dict.fromkeys(name for shot in row.shots for name in shot.names):
            if name not in known:
                yield ContentError(table.place(row.name), unknown("object or prefab", name, known))
    places = {*known, *(area.name for area in game.content.tables["areas"])}
    for call in survey.uses("objective", "escort") if survey.is_whole else ():
        if (name := call.argument("to")) not in places:
            yield call.node.error(unknown("area, object or prefab", name, places))


def _can_fail(survey: Survey, row: Quest) -> bool:
    parts = survey.content.derived(goals)[row.name].walk()
    return bool(row.fails or row.time_limit or any(part.ward for part in parts))


@plugin.hook("facts")
def story_facts(survey: Survey) -> Iterator[Facts]:
    quests = survey.content.table(Quest)
    yield Facts("dialogues", (), "nothing does (talk {name})")
    never_failed = "the quest '{name}' has no :fails, and nothing does (fail-quest {name})"
    yield Facts("failed", [row.name for row in quests if _can_fail(survey, row)], never_failed)
    never_ready = "the quest '{name}' is never ready, since it has no :hand-in"
    yield Facts("ready", [row.name for row in quests if row.hand_in], never_ready)


@plugin.check
def quests_victims_can_be_reached(game: Game) -> Iterator[ContentError]:
    survey = survey_of(game)
    sealed_off = list(chain(*survey.derived(unreachable_creatures).values()))
    if not (sealed_off and survey.is_whole):
        return
    made = {prefab for prefab, _ in survey.spawned}
    for dungeon in survey.content.tables["dungeons"]:
        made |= {name for pack in dungeon.packs for name in (*pack.members, pack.leader) if name}
    endless = {prefab for name in made for prefab, _ in mortals_among(survey, (name, ""))}
    in_reach = Counter[str]()
    for one in (one for one in survey.everywhere if one not in sealed_off):
        for (prefab, _), count in mortals_among(survey, one.recipe).items():
            in_reach[prefab] += count
    for call in survey.uses("objective", "kill"):
        kin, wanted = survey.content.kin_of(call.argument("prefab")), call.argument("count") or 1
        if endless.isdisjoint(kin) and sum(in_reach[prefab] for prefab in kin) < wanted:
            for one in sealed_off:
                if any(prefab in kin for prefab, _ in mortals_among(survey, one.recipe)):
                    yield cannot_reach(one, f", and a quest needs it dead ({call.node.place})")
