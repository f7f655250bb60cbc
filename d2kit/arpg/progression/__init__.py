"""Experience, levels and difficulties."""
