"""Ground tiles: height fields and colours, shaded by the key light."""
