"""The bundled game."""
