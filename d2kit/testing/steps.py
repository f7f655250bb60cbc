"""Moving a world along."""

from collections.abc import Callable

from d2kit.core.clock import ticks
from d2kit.core.entity import Entity
from d2kit.engine.effects import Context
from d2kit.engine.players import hero
from d2kit.engine.world import World

PATIENCE_SECONDS = 20


def run_until(
    world: World, condition: Callable[[], object], seconds: float = PATIENCE_SECONDS
) -> float:
    """Step until the condition holds, and give the seconds that it took. Fails after `seconds`."""
    __tracebackhide__ = True  # pytest then points at the test's own line.
    began = world.time
    while not condition():
        if world.time - began >= seconds:
            raise AssertionError(f"still not so after {seconds:g} s")
        world.step()
    return world.time - began


def run_for(world: World, seconds: float) -> None:
    """Step through this much play."""
    world.step(ticks(seconds))


def do(
    world: World, effects: str, target: Entity | None = None, source: Entity | None = None
) -> None:
    """Run effects, written as in a table. The source is the hero, and the target the source."""
    Context.of(world, source or hero(world), target).do(effects)
