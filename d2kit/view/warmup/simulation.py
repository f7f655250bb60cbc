"""The steps of the warm-up that need no window, and so can run in other processes."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path

from d2kit.core import Point, Position
from d2kit.data.config import Config
from d2kit.data.content import Content
from d2kit.engine.api import Game, Player, Run, World, heroes
from d2kit.errors import D2KitError
from d2kit.nav import warm_up
from d2kit.spatial.areas.travel import enter
from d2kit.spatial.commands import MoveTo, Steer
from d2kit.spatial.maps.level import Areas, AreaVisit, current_level
from d2kit.spatial.movement.orders import chase

AREA = "room"
START, IN_THE_WALL, BEHIND_THE_WALL = Point(3.5, 4.5), Point(5.5, 3.5), Point(7.5, 3.5)
CROWD = 5
STEP_TICKS = 35


def warm_up_game(content: Content) -> list[str]:
    """Return a group of plugins, and the mods of the warm-up game that run its kernels."""
    return next(iter(content.plugins.call_hooks("warm-up")), ["spatial"])


def warm_up_world(group: str, *mods: str) -> World:
    """Build the world by hand, since entering an area or spawning at a point runs kernels."""
    config = Config(plugins=(group,))
    world = Game.load(Path(__file__).parent, mods=mods, config=config).empty_world()
    world.areas.reset([AREA])
    world.state(Areas).visits[AREA] = AreaVisit()
    hero = world.spawn("hero", extra={Player: {}})
    hero.add(Position).place(START)
    world.state(Run).heroes.append(hero)
    return world


def warm_up_paths(world: World) -> None:
    warm_up()
    enter(world, AREA)
    world.spawn("door", (2.5, 2.5))
    current_level(world).route(START, BEHIND_THE_WALL, radius=0.3)
    current_level(world).sees(START, BEHIND_THE_WALL)
    current_level(world).standing_room(IN_THE_WALL, radius=0.3)
    world.wake([world.spawn("chest", BEHIND_THE_WALL)])
    world.step()


def warm_up_rules(world: World) -> None:
    """Run the systems, first those that need no paths."""
    world.spawn("friend").add(Position).place(BEHIND_THE_WALL)
    world.send(Steer(0, Point(0, -1)))
    world.step(2 * STEP_TICKS)
    for nth in range(CROWD):
        place = BEHIND_THE_WALL.moved(Point(0, 0.5), nth)
        world.spawn("monster", place)
        chase(world, world.spawn("creature", place), heroes(world)[0], within=0.1)
    world.step(STEP_TICKS)
    world.send(MoveTo(0, IN_THE_WALL))
    world.step(STEP_TICKS)


STEPS = {"paths": warm_up_paths, "rules": warm_up_rules}


def warm_up_simulation(content: Content) -> None:
    """Load the kernels and files of a game that has no window, and must not stall in play."""
    if "spatial" in content.plugins.included:
        world = warm_up_world(*warm_up_game(content))
        for step in STEPS.values():
            step(world)
        import_module("d2kit.data.dungeons.room_graph")
        for kind, read in (("sprite", content.sprite), ("map", content.map)):
            for path in content.mentioned(kind):
                with suppress(D2KitError):  # It is reported when something needs it.
                    read(path)
