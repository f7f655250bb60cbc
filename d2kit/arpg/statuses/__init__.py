"""Status effects: poisons, stuns, buffs and auras."""
