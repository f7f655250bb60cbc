"""Tutorial hints."""
