"""The interface of `skills`. The view loads each module's `plugin`."""
