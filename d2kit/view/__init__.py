"""Everything that touches Arcade: drawing, sound, input and scenes."""
