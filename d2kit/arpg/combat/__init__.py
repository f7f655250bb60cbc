"""Factions, health, damage and targeting."""
