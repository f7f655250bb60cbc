"""Bodies, gear and moves that several creatures share."""
