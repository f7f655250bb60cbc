"""Bakes 3D models to sprites. The modules of `inside` run in Blender, and the rest outside it."""
