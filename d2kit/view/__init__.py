"""Everything that touches Arcade: drawing, sound, input and scenes."""

FIRST_FRAME = "The first frame is on screen."
"""Logged as the game starts, for `d2kit bench all` to time."""
