"""Stats, and the boosts that other features stack on them."""
