"""How a bot sits through cutscenes, keeps with its wards, and follows the story's news."""

from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.story.performances import SkipCutscene, performance_in
from d2kit.arpg.story.quest_log import LogEntry, quest_log
from d2kit.arpg.story.quests import Journal, Quest, goals
from d2kit.core import Command
from d2kit.engine.api import Content
from d2kit.spatial.api import MoveTo

ESCORTING_TILES, DEFENDING_TILES = 7.0, 3.5


def skip_cutscene(turn: Turn) -> Command | None:
    if not (turn.uses("story") and performance_in(turn.world)):
        return None
    turn.memory.errand = turn.memory.lookout = None  # Interrupted, not failed.
    return SkipCutscene(turn.player)


def pressing_quests(turn: Turn) -> list[LogEntry]:
    """The quests that have a clock running, or a ward in this area."""
    if not turn.uses("story"):
        return []
    begun, names = turn.world.state(Journal).quests, turn.world.content.derived(_may_press)
    if not any(name in begun and begun[name].standing == "active" for name in names):
        return []
    return [one for one in quest_log(turn.world) if one.wards or one.seconds_left is not None]


def _may_press(content: Content) -> list[str]:
    return [
        row.name
        for row in content.table(Quest)
        if row.time_limit or any(goal.ward for goal in content.derived(goals)[row.name].walk())
    ]


def mind_wards(turn: Turn) -> Command | None:
    """Go back for one who is escorted and has fallen behind, and stand by what is defended."""
    for entry in pressing_quests(turn):
        is_defence = any(step.is_timed and not step.is_met for step in entry.steps)
        for ward in entry.wards[:1]:
            distance = turn.here.distance_to(ward.position)
            if is_defence or distance > ESCORTING_TILES:
                turn.memory.errand = turn.memory.lookout = None
                return MoveTo(
                    turn.player, ward.position if distance > DEFENDING_TILES else turn.here
                )
    return None


def hear_news(turn: Turn) -> None:
    """When a quest has moved on, the town may have more to say, and shut gates may have opened."""
    memory = turn.memory
    begun = turn.world.state(Journal).quests.values() if turn.uses("story") else ()
    ended = sum(progress.standing != "active" for progress in begun)
    steps = sum(len(progress.met) + 1 for progress in begun) + ended
    if steps != memory.quest_steps:
        changed = {*memory.gated, turn.level.area.name}
        memory.finished = [area for area in memory.finished if area not in changed]
    memory.owes_visit |= ended != memory.quests_ended
    memory.quests_ended, memory.quest_steps = ended, steps
