"""Levels generated from a seed and a recipe, exactly alike in every process."""

from d2kit.data.dungeons.building import build_map
from d2kit.data.dungeons.completion import obstacles_to_finishing
from d2kit.data.dungeons.floorplan import Floorplan
from d2kit.data.dungeons.generator import generate_dungeon, generate_floorplan
from d2kit.data.dungeons.recipe import Dungeon, PackRecipe, Visit, WeightedPrefab

__all__ = [
    "Dungeon",
    "Floorplan",
    "PackRecipe",
    "Visit",
    "WeightedPrefab",
    "build_map",
    "generate_dungeon",
    "generate_floorplan",
    "obstacles_to_finishing",
]
