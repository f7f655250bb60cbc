"""The console and its cheats."""
