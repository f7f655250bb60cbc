"""Walls, props, plants and buildings, as meshes in tiles: x and y as in the game, z up."""
