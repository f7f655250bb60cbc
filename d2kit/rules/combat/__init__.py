"""Health, blows, statuses, factions and levels."""
