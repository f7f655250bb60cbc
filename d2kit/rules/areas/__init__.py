"""Areas: their maps, what stands in them, and travel between them."""
