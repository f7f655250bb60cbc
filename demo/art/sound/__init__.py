"""The demo's sounds and music, synthesised from noise, resonators and strings."""
