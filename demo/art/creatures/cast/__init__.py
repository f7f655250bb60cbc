"""One script a creature. Each has a `build` function that returns its `Figure`."""
