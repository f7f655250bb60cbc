"""Loot tables."""
