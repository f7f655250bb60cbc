"""The interface of `items`. The view loads each module's `plugin`."""
