"""Projectiles."""
