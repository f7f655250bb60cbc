"""Keys, mouse and gamepads, and the commands that they become."""
