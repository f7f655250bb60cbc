"""The hero's combat commands, hotbar, death and respawning."""
