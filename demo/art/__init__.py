"""Scripts that bake the art and sound of the bundled game."""
