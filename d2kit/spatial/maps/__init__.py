"""Areas' maps: their terrain, their objects and the exits between them."""
