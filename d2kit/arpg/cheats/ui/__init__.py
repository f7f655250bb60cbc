"""The interface of `cheats`. The view loads each module's `plugin`."""
