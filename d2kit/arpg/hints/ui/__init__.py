"""The interface of `hints`. The view loads each module's `plugin`."""
