"""Steering, collision and flow fields for bodies that walk."""
