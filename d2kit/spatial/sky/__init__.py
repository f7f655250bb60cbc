"""The hour and the weather, which follow from the seed and the tick."""
