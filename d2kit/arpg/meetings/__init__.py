"""Meetings: the state of a hero who is dealing with a speaker, a vendor or a waypoint."""
