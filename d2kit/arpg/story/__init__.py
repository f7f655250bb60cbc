"""Dialogue and quests."""
