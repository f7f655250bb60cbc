"""Skills, and the effects that they are made of."""
