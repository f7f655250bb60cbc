"""The overlays and the inspector, which show what the simulation and the renderer are doing."""
