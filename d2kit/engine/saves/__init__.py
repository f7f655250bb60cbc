"""Saves, profiles, scores and the folders that hold a player's files."""
