"""Play within an area: triggers, doors, exploration, travel and edits to its map."""
