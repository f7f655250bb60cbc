"""The heads-up display's frame, which other features' panels use."""
