"""The models of the heights, the mine and the foundry."""
