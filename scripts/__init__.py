"""The longer chores of tasks.py."""
