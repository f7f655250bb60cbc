"""Items: how they are rolled, dropped and carried."""
