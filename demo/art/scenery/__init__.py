"""The tilesets, and the sprites of doors, chests and fires."""
