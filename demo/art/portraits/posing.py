"""Saves a hero in its starting gear as a model of one layer, to be baked large."""

import importlib
from dataclasses import replace

import bpy

from demo.art.creatures.cast import hero_arms
from demo.art.creatures.craft.figure import stage
from demo.art.creatures.craft.part import join

GRAIN = 0.004


def save(script: str, worn: list[str], attack: str, path: str) -> None:
    figure = importlib.import_module(script).build(GRAIN)
    wardrobe = {**hero_arms.layers(figure.rig, figure.moves["attack"]), **figure.equipment}
    body = join([figure.body, *(wardrobe[name][1] for name in worn)])
    moves = {name: figure.moves[name] for name in ("idle", "walk")}
    stage(replace(figure, body=body, equipment={}, moves=moves | {"attack": figure.moves[attack]}))
    bpy.ops.wm.save_as_mainfile(filepath=path)
