"""The order in which systems run in a tick."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from d2kit.errors import D2KitError, unknown


class Phase(IntEnum):
    """The stages of a tick. They run in turn, after commands and timers."""

    SENSE = 1
    THINK = 2
    ACT = 3
    MOVE = 4
    RESOLVE = 5


@dataclass(frozen=True)
class System:
    name: str
    run: Callable[[Any], None]
    phase: Phase
    before: str | None
    period: int
    needs: str
    """The key of a component without which it is skipped, if there is one."""
    once: bool = False
    """Whether it runs once a tick, and not once in each live area."""


def in_order(systems: Iterable[System]) -> list[System]:
    """Sort systems by phase, then as declared. One with `before` goes just before that one."""
    by_phase = sorted(systems, key=lambda system: system.phase)
    ordered = [system for system in by_phase if system.before is None]
    unplaced = [system for system in by_phase if system.before is not None]
    while unplaced:
        names = [placed.name for placed in ordered]
        system = next((one for one in unplaced if one.before in names), None)
        if system is None:
            raise D2KitError(_why_unplaced(unplaced, names))
        unplaced.remove(system)
        ordered.insert(names.index(str(system.before)), system)
    return ordered


def _why_unplaced(unplaced: list[System], placed: list[str]) -> str:
    waiting = [system.name for system in unplaced]
    for system in unplaced:
        if system.before not in waiting:
            return f"{system.name}: {unknown('system', str(system.before), placed + waiting)}"
    return f"these systems each want to go before another of them: {', '.join(waiting)}"
