"""The overlays that are text."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from statistics import fmean

from d2kit.core import Entity, Origin
from d2kit.core.schema import Role
from d2kit.view.plugins import view_plugins

LONGEST_VALUE = 60
SAMPLES = 60
SLOWEST_SHOWN = 16


def describe(entity: Entity) -> Iterator[str]:
    """A line for each component, as a table would have it, with the fields that are unusual."""
    yield repr(entity)
    for store in entity.world.stores.values():
        if component := entity.get(store.component):
            fields = (
                f":{field.key} {_brief(value)}"
                for field in component.fields.values()
                if (value := getattr(component, field.name)) != field.default
                and field.role is not Role.DERIVED
            )
            yield f"({' '.join([component.key, *fields])})"


def describe_mind(entity: Entity) -> Iterator[str]:
    """What a creature is doing and why, as the features that decide for it tell."""
    yield f"{entity[Origin].prefab} {entity!r}"
    for lines in view_plugins(entity.world.content).call_hooks("debug-mind", entity):
        yield from lines


def _brief(value: object) -> str:
    text = f"{value:.4g}" if isinstance(value, float) else str(value)
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


class Timings:
    """The recent times of each system, sampled once a frame."""

    def __init__(self) -> None:
        self._samples: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=SAMPLES))

    def add(self, seconds: Mapping[str, float]) -> None:
        for name, value in seconds.items():
            self._samples[name].append(value * 1000)

    def __str__(self) -> str:
        rows = sorted((fmean(ms), max(ms), name) for name, ms in self._samples.items())[::-1]
        lines = [f"{name:<22}{mean:7.3f}{worst:8.3f}" for mean, worst, name in rows[:SLOWEST_SHOWN]]
        return "\n".join([f"{'ms a run':<22}{'mean':>7}{'worst':>8}", *lines])
