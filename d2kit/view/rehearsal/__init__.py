"""A tiny game, played unseen at launch, so that no kernel is compiled or loaded in real play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import arcade
from numba.core import event

from d2kit.core.clock import TICK
from d2kit.core.geometry import Point
from d2kit.data.config import Config
from d2kit.rules.areas.level import current_level
from d2kit.rules.controls import Cast, MoveTo
from d2kit.rules.game import Game
from d2kit.rules.players import hero
from d2kit.view.stage import Stage

BEHIND_THE_WALL, IN_THE_WALL = Point(7.5, 3.5), Point(5.5, 3.5)
CROWD = 5
ROUNDS, TICKS_A_ROUND = 4, 10


def rehearse(window: arcade.Window, config: Config) -> Iterator[float]:
    """Yields the fraction that is done. It leaves rubbish in the window's back buffer."""
    world = Game.load(Path(__file__).parent, config=Config(finder=config.finder)).start()
    yield 0.1
    world.spawn("door", (2.5, 2.5))
    for nth in range(CROWD):
        world.spawn("monster", BEHIND_THE_WALL.moved(Point(0, 0.5), nth))
    for goal in (IN_THE_WALL, BEHIND_THE_WALL):
        current_level(world).route(hero(world).position, goal, radius=0.3)
    current_level(world).standing_room(IN_THE_WALL, radius=0.3)
    yield 0.3
    stage = Stage(window, world)
    try:
        world.send(Cast(0, "volley", point=BEHIND_THE_WALL))
        for done in range(ROUNDS):
            world.step(TICKS_A_ROUND)
            world.send(MoveTo(0, BEHIND_THE_WALL))
            stage.hovered = stage.target = world.nearest(BEHIND_THE_WALL)
            stage.update(TICKS_A_ROUND * TICK)
            if not done:
                yield 0.6
                stage.draw()
        stage.draw()
        stage.pick(0, 0)
    finally:
        stage.close()


@contextmanager
def while_compiling(do: Callable[[], None]) -> Iterator[None]:
    """Call `do` between the passes of Numba's compiler, which is many times a second."""

    class Listener(event.Listener):
        def on_start(self, started: Any) -> None:
            do()

        def on_end(self, ended: Any) -> None:
            pass

    with event.install_listener("numba:run_pass", Listener()):
        yield
