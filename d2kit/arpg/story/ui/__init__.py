"""The interface of `story`. The view loads each module's `plugin`."""
