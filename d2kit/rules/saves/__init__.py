"""Saves, profiles and whatever else is kept in a player's folders."""
