"""A small game, and a run of it that has a bit of everything in it."""

from pathlib import Path
from typing import NamedTuple

from d2kit import Cast, Game, Learn, Point, hero, travel
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.engine.session import Session

HERO = """
(defprefab hero
  (faction heroes) (movement :speed 4) (health :max 500) (mana :max 50) (experience)
  (inventory :starts-with (tonic knife)) (skills :dart 1) (stats :damage-min 1 :damage-max 3))
"""
ROWS = {
    "rat": "(defprefab rat (faction monsters) (movement) (health :max 90) (brain (attack)))",
    "bat": "(defprefab bat (faction monsters) (movement) (health :max 90) (brain (wander)))",
    "dart": "(defprefab dart (projectile :speed 2 :on-hit (damage 1)))",
    "skill": "(defskill dart :aim point :range 9 :effects (shoot dart))",
    "shout": '(defskill shout :aim self :tree "Voice" :effects (heal 1))',
    "status": "(defstatus dazed :seconds 60 :modifiers (move-speed -10))",
    "tonic": "(defitem tonic :on-use (heal 30))",
    "knife": '(defitem knife :label "Knife" :kind weapon :modifiers (damage-max 2))',
}
FIELD = """
    ................
    .@....#....rr...
    ......#....rr...
    ......#.........
    ................
"""
CELLAR = """
    ........
    .@....r.
    ........
"""


class Run(NamedTuple):
    folder: Path
    game: Game
    session: Session


def write_tables(write_game, rows=ROWS, **options):
    options = {"plan": FIELD, "plans": {"cellar": CELLAR}, "hero": HERO} | options
    return write_game("\n".join(rows.values()), legend={"r": "rat"}, **options)


def start_run(write_game):
    """It ends in the field, with the cellar behind it and a dart in the air."""
    game = Game.load(folder := write_tables(write_game))
    world = game.start(seed=5, map="cellar")
    world.step(5)
    travel(world, "field")
    world.step(5)
    world.spawn("bat", (9.5, 4.5))
    world.send(Cheat(0, "(give-points :skill 1) (inflict dazed)"))
    world.send(Learn(0, "shout"))
    for rat in world.within(Point(12, 2), 2):
        world.send(Cheat(0, "(damage 1)", target=rat))
    world.send(Cast(0, "dart", point=hero(world).position.moved((0, 1), 3)))
    world.step(40)
    return Run(folder, game, Session(world))
