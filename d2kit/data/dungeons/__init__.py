"""Levels generated from a seed and a recipe, exactly alike in every process."""

from d2kit.data.dungeons.completion import obstacles_to_finishing
from d2kit.data.dungeons.generator import generate_dungeon
from d2kit.data.dungeons.recipe import Choice, Dungeon, Pack, Visit

__all__ = ["Choice", "Dungeon", "Pack", "Visit", "generate_dungeon", "obstacles_to_finishing"]
