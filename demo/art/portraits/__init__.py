"""Close-ups of the named characters, rendered from the same models as their sprites."""
