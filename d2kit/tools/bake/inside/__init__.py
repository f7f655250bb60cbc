"""Runs in Blender's own Python, which has NumPy and none of the kit's other dependencies."""
