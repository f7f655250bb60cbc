"""Everything that touches Arcade: drawing, sound, input and scenes."""

PROGRESS_SHOWN, FIRST_FRAME = "Progress is on screen.", "The first frame is on screen."
"""Logged as the game starts, for `d2kit bench all` to time."""
