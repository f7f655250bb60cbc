"""Grid pathfinding."""
