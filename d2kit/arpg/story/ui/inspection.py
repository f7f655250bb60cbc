"""What the inspector shows of a speaker's dialogue, and of a hero's quests."""

from collections.abc import Iterator

from d2kit.arpg.story.dialogue import Dialogue, DialogueHistory, dialogue_of, is_on_offer
from d2kit.arpg.story.objectives import Goal
from d2kit.arpg.story.quests import UNDER_WAY, Journal, Progress, Quest, goals
from d2kit.core import Entity
from d2kit.engine.api import Condition, Context, Player, Plugin, hero
from d2kit.view.debug.details import Detail, conditions_in, explained
from d2kit.view.debug.settings import row_details

plugin = Plugin("story-ui")


@plugin.hook("inspect")
def inspect_story(entity: Entity) -> Iterator[Detail]:
    world = entity.world
    if name := dialogue_of(entity):
        context = Context.of(world, entity, hero(world))
        yield Detail(
            "Dialogue", name, _dialogue(context, world.table(Dialogue)[name]), is_open=True
        )
    if entity.has(Player) and len(world.table(Quest)):
        standings = [one.standing for one in world.state(Journal).quests.values()]
        under_way = sum(one in UNDER_WAY for one in standings)
        yield Detail("Quests", f"{under_way} under way", _quests(Context.of(world, entity)))


def _dialogue(context: Context, row: Dialogue) -> Iterator[Detail]:
    def gated(label: str, condition: Condition | None, is_open: bool | None = None) -> Detail:
        why = [explained(context, condition)] if condition else []
        holds = all(one.truth for one in why)
        is_spent = holds and is_open is False
        return Detail(label, "spent" * is_spent, why, truth=holds and not is_spent)

    heard = context.world.state(DialogueHistory)
    for opening in row.opens:
        is_spent = opening.once and heard.count(row.name, opening.topic)
        yield gated(f"opens with {opening.topic}", opening.if_, not is_spent)
    for topic in row.topics:
        lines = [gated(line.text, line.if_) for line in topic.lines]
        lines += [
            gated(f"> {choice.text}", choice.if_, is_on_offer(context, row.name, choice))
            for choice in row.choices(topic)
        ]
        yield Detail(f"topic {topic.name}", children=lines)


def _quests(context: Context) -> Iterator[Detail]:
    world = context.world
    for row in world.table(Quest):
        progress = world.state(Journal).quests.get(row.name)
        standing = progress.standing if progress else "not begun"
        yield Detail(row.name, standing, _quest(context, row, progress))


def _quest(context: Context, row: Quest, progress: Progress | None) -> Iterator[Detail]:
    world = context.world
    if progress:
        yield _goal(world.content.derived(goals)[row.name], progress)
    asked = {"fails if": row.fails, "waits for": row.objective} if progress else {}
    for label, value in (asked or {"starts if": row.starts}).items():
        if conditions := conditions_in(context, value):
            yield Detail(label, children=conditions, is_open=True)
    yield Detail("row", children=row_details(world, "quests", row.name))


def _goal(goal: Goal, progress: Progress) -> Detail:
    count = goal.needs if goal.parts else f"{progress.counts.get(goal.key, 0)} of {goal.needed:g}"
    parts = [_goal(part, progress) for part in goal.parts]
    label = "objective" if goal.parts else goal.key
    return Detail(label, count, parts, truth=goal.key in progress.met, is_open=True)
