"""The `spatial` plugin: maps, areas, sprites, bodies and movement, for any game with a place."""
