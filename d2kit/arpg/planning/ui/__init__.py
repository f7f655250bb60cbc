"""The interface of `planning`. The view loads each module's `plugin`."""
