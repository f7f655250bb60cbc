"""A tiny game, played unseen at launch, so that no kernel is compiled or loaded in real play."""
