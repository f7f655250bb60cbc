"""The interface of `vendors`. The view loads each module's `plugin`."""
