"""What the commands do: check, simulate, replay, bench, bake."""
