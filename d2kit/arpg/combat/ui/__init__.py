"""The interface of `combat`. The view loads each module's `plugin`."""
