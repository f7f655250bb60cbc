"""Bodies that walk round walls and each other."""
