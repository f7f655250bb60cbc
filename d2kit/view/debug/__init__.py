"""Overlays that show what the simulation and the renderer are doing."""
