"""A small game that has every recipe of docs/endgame.md."""

import re
from pathlib import Path

import pytest

from d2kit import Game
from d2kit.testing import plan_files

PAGE = (Path(__file__).parents[3] / "docs/endgame.md").read_text(encoding="utf-8")
RECIPES = "\n".join(re.findall(r"```lisp\n(.*?)```", PAGE, re.DOTALL))
CAST = """
(defprefab hero
  (faction heroes) (movement :speed 4) (health :max 100) (experience) (inventory)
  (stats :damage-min 500 :damage-max 500))
(defprefab rat (faction monsters) (body) (movement) (health) (experience) (brain (stay)))
(defprefab ogre :extends rat)
(defprefab wolf (body) (movement) (health))
(defprefab portal (usable (enter-portal)))
(defitem relic :quest t)
(defitem gem :value 5)
(defarea town :map "maps/town.tmx" :safe t)
(defquest cull :label "Cull" :starts (all) :objective (kill rat))
(defprefab breakable-pot (health :max 1 :on-death (vanish)))
(defdungeon vaults :palette "maps/palettes/crypt.tmx" :size (28 28) :room-size (5 7)
  :packs (:members (rat) :size (2 2)))
(defdungeon burrows :palette "maps/palettes/caves.tmx" :style caves :size (30 30) :room-size (7 9))
"""
CONFIG = '(defgame :start town :mods ("edits") :borrows ("maps/palettes/*" "tilesets/*"))'
LEGEND = {
    "C": ("exit", {"exit.to": "cellar"}),
    "T": ("exit", {"exit.to": "town"}),
    "g": "abyss-gate",
    "s": "shrine",
    "r": "rat",
}


@pytest.fixture(scope="module")
def write_endgame(tmp_path_factory):
    def write(edits="(defarea cellar :on-first-visit (count arrivals))"):
        folder = tmp_path_factory.mktemp("endgame")
        drawn = plan_files("town.tmx", "s..@....g...C", LEGEND)
        drawn |= plan_files("cellar.tmx", "T..@......r.r.r", LEGEND)
        files = {f"assets/maps/{name}": data for name, data in drawn.items()}
        files |= {"tables/cast.sexp": CAST, "tables/recipes.sexp": RECIPES}
        files |= {"game.sexp": CONFIG, "edits/tables/edits.sexp": edits}
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder

    return write


@pytest.fixture(scope="module")
def game(write_endgame):
    return Game.load(write_endgame())
