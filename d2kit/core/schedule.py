"""The order in which systems run in a tick."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from d2kit.core.components import Component
from d2kit.errors import D2KitError, unknown


class Phase(IntEnum):
    """A tick applies commands, fires timers, then runs these in turn."""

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
    needs: type[Component] | None


def in_order(systems: Iterable[System]) -> list[System]:
    """By phase, then as declared; one that names a system goes just before it."""
    by_phase = sorted(systems, key=lambda system: system.phase)
    ordered = [system for system in by_phase if system.before is None]
    for system in by_phase:
        if system.before is not None:
            names = [placed.name for placed in ordered]
            if system.before not in names:
                raise D2KitError(f"{system.name}: {unknown('system', system.before, names)}")
            ordered.insert(names.index(system.before), system)
    return ordered
