"""The trading panel."""
