"""The interface of `hero`. The view loads each module's `plugin`."""
