"""Things that effects spawn: hazards, traps and summoned creatures."""
