"""The travel map's pictures, in ink and watercolour."""
