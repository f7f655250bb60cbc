"""The rules of an action RPG, one plugin a concern."""
