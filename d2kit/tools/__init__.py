"""The work behind the commands: check, simulate, pack, bench, bake and the rest."""
