"""Monsters' perception and behaviours."""
