"""The quest log, as the interface and the bot read it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from d2kit.arpg.story.objectives import Goal
from d2kit.arpg.story.quests import (
    UNDER_WAY,
    Journal,
    Progress,
    Quest,
    Standing,
    goals,
    hero_context,
    open_goals,
)
from d2kit.arpg.story.wards import wards_here
from d2kit.core import TICK, Entity
from d2kit.engine.api import World
from d2kit.engine.basic_effects import any_hero_holds


@dataclass(frozen=True)
class Step:
    text: str
    count: int
    needed: int
    """Worth showing, with the count, when it is above 1."""
    is_met: bool
    is_timed: bool = False
    """Whether what it counts is seconds."""


class LogEntry(NamedTuple):
    name: str
    label: str
    description: str
    standing: Standing
    steps: tuple[Step, ...]
    seconds_left: float | None = None
    wards: tuple[Entity, ...] = ()
    """Those in this area whom it needs alive."""


def quest_log(world: World) -> list[LogEntry]:
    """The quest log: those under way first, and otherwise in the order begun."""
    entries = []
    for name, progress in world.state(Journal).quests.items():
        if (row := world.table(Quest).get(name)) and row.label:
            steps = tuple(_steps(world.content.derived(goals)[name], progress, False))
            at_stake = _seconds_left(row, progress), _wards(world, name, progress)
            if progress.standing in UNDER_WAY:
                steps += tuple(Step(text, 0, 1, False) for text in _notes(world, row))
            if row.hand_in and progress.standing in ("ready", "done"):
                steps += (Step(row.hand_in, 0, 1, progress.standing == "done"),)
            text = row.epilogue if progress.standing == "done" and row.epilogue else row.description
            entries.append(LogEntry(name, row.label, text, progress.standing, steps, *at_stake))
    return sorted(entries, key=lambda entry: entry.standing not in UNDER_WAY)


def _seconds_left(row: Quest, progress: Progress) -> float | None:
    is_timed = row.time_limit and progress.standing == "active"
    return max(row.time_limit - progress.spent.get("", 0) * TICK, 0) if is_timed else None


def _wards(world: World, quest: str, progress: Progress) -> tuple[Entity, ...]:
    counted = open_goals(world.content.derived(goals)[quest], progress)
    kinds = [goal.ward for goal in counted if goal.ward] if progress.standing == "active" else []
    return tuple(one for kind in dict.fromkeys(kinds) for one in wards_here(world, kind))


def _notes(world: World, row: Quest) -> list[str]:
    with world.undisturbed():
        return [
            note.text
            for note in row.notes
            if note.if_ is None or any_hero_holds(hero_context(world), note.if_)
        ]


def _steps(goal: Goal, progress: Progress, is_told: bool) -> Iterator[Step]:
    is_met, needed = goal.key in progress.met, round(goal.needed)
    if text := goal.text or ("" if is_told else goal.plain_text):
        count = needed if is_met else progress.counts.get(goal.key, 0)
        yield Step(text, count, needed, is_met, goal.counts in ("this-life", "while"))
    for part in goal.parts:
        is_part_met = part.key in progress.met
        if is_part_met or not is_met:
            yield from _steps(part, progress, is_told or bool(goal.text))
        if goal.needs == "in-order" and not is_part_met:
            break
