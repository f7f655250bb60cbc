"""Learning and using skills."""
