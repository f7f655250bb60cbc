"""The hour of the day, and the words that ask for it and set it."""

from dataclasses import dataclass

from d2kit.engine.api import Context, Plugin, World
from d2kit.spatial.sky.tables import HOURS, DayRules, Hour, TimeOfDay, current_climate

plugin = Plugin("clock")

NUDGE = 1e-9
"""Keeps an hour that was set from being rounded to just before itself."""


@plugin.state
@dataclass
class DayClock:
    skipped: float = 0.0
    """The hours by which effects have put it forward."""


def current_hour(world: World) -> float:
    """The hour in the area in focus, from 0 up to 24."""
    climate = current_climate(world)
    return (_clock(world) if climate is None or climate.hour is None else climate.hour) % HOURS


def time_of_day(world: World) -> TimeOfDay:
    """`dawn`, `day`, `dusk` or `night`, in the area in focus."""
    rules, now = world.rules(DayRules), current_hour(world)
    if not rules.dawn <= now < rules.night:
        return "night"
    return "dawn" if now < rules.day else "day" if now < rules.dusk else "dusk"


def _clock(world: World) -> float:
    rules = world.rules(DayRules)
    passed = HOURS * world.time / rules.seconds if rules.seconds else 0.0
    return rules.starts + passed + world.state(DayClock).skipped


@plugin.effect("set-hour")
def set_hour(context: Context, hour: Hour) -> None:
    """Put the clock forward to this hour, everywhere."""
    clock = context.world.state(DayClock)
    clock.skipped = (clock.skipped + hour - _clock(context.world) + NUDGE) % HOURS


@plugin.condition("time-of-day")
def is_time_of_day(context: Context, *times: TimeOfDay) -> bool:
    """It is one of these: `dawn`, `day`, `dusk` or `night`."""
    return context.world.note("time", time_of_day(context.world)) in times


@plugin.condition("hour-between")
def hour_between(context: Context, start: Hour, end: Hour) -> bool:
    """It is the first hour or later, and not yet the second. `22 6` runs over midnight."""
    now = current_hour(context.world)
    return start <= now < end if start <= end else not end <= now < start


@plugin.number("hour")
def hour(context: Context) -> float:
    """The hour, from 0 up to 24."""
    return current_hour(context.world)
