"""Packs, champions and boss phases."""
