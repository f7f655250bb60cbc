"""The whole warm-up, as jobs that share nothing, and so can run in processes of their own."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from d2kit.core import TICK
from d2kit.engine.api import World
from d2kit.spatial.areas.exploration import uncover_round
from d2kit.view.warmup.simulation import STEP_TICKS, STEPS, warm_up_world

if TYPE_CHECKING:
    import arcade


def warm_up_drawing(window: "arcade.Window", world: World) -> None:
    """It draws on the back buffer."""
    from d2kit.view.stage import Stage  # Arcade must come after the window.

    uncover_round(world)
    with closing(Stage(window, world)) as stage:
        stage.draw()
        stage.pick(0, 0)
        stage.hovered = stage.target = stage.hero
        stage.update(STEP_TICKS * TICK)
        stage.draw()


def warm_up_kernels(window: "arcade.Window", game: Sequence[str]) -> Iterator[None]:
    """Do every job in this process, one a step."""
    warm_up_drawing(window, warm_up_world(*game))
    for step in STEPS.values():
        yield
        step(warm_up_world(*game))
