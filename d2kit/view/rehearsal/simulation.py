"""The acts that need no window, and so can be compiled by other processes."""

from pathlib import Path

from d2kit.arpg.hero.controls import Cast
from d2kit.arpg.items.ground import drop
from d2kit.core.basics import Position
from d2kit.core.geometry import Point
from d2kit.data.config import Config
from d2kit.engine.game import Game
from d2kit.engine.players import Player, Run
from d2kit.engine.world import World
from d2kit.nav import warm_up
from d2kit.spatial.areas.travel import enter
from d2kit.spatial.commands import MoveTo, Steer
from d2kit.spatial.maps.level import Areas, AreaVisit, current_level

AREA = "room"
START, IN_THE_WALL, BEHIND_THE_WALL = Point(3.5, 4.5), Point(5.5, 3.5), Point(7.5, 3.5)
CROWD = 5
ACT_TICKS = 35


def bare_world() -> World:
    """Put together by hand: entering an area, or spawning at a point, needs the pathfinder."""
    world = Game.load(Path(__file__).parent, config=Config()).empty_world()
    areas = world.state(Areas)
    areas.current, areas.visits[AREA] = AREA, AreaVisit()
    hero = world.spawn("hero", extra={Player: {}})
    hero.add(Position).place(START)
    world.state(Run).heroes.append(hero)
    return world


def rehearse_paths(world: World) -> None:
    warm_up()
    enter(world, AREA)
    world.spawn("door", (2.5, 2.5))
    current_level(world).route(START, BEHIND_THE_WALL, radius=0.3)
    current_level(world).sees(START, BEHIND_THE_WALL)
    current_level(world).standing_room(IN_THE_WALL, radius=0.3)
    drop(world, BEHIND_THE_WALL, gold=1)


def rehearse_rules(world: World) -> None:
    """What needs no paths comes first."""
    world.spawn("friend").add(Position).place(BEHIND_THE_WALL)
    for command in (Steer(0, Point(0, -1)), Cast(0, "volley", point=BEHIND_THE_WALL)):
        world.send(command)
        world.step(ACT_TICKS)
    for nth in range(CROWD):
        world.spawn("monster", BEHIND_THE_WALL.moved(Point(0, 0.5), nth))
    for order in (Cast(0, "volley", point=BEHIND_THE_WALL), MoveTo(0, IN_THE_WALL)):
        world.send(order)
        world.step(ACT_TICKS)


ACTS = {"paths": rehearse_paths, "rules": rehearse_rules}
