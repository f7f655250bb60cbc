"""A bot that plays any action RPG on the kit."""
