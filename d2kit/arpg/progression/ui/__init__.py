"""The interface of `progression`. The view loads each module's `plugin`."""
