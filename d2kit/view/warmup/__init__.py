"""Kernel warm-up: a tiny game is played unseen at launch, so that none is compiled in play."""
