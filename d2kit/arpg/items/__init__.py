"""Items: their tables, the inventory, and pickups on the ground."""
