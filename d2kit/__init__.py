"""A toolkit for Diablo-like isometric action RPGs."""
