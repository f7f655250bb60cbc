"""The dungeon generator. A seed and a recipe give the same level in every process."""

from d2kit.data.dungeons.floorplan import Floorplan
from d2kit.data.dungeons.generator import generate_dungeon, generate_floorplan
from d2kit.data.dungeons.map_builder import build_map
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
]
