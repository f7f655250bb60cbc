"""The interface of `travel`. The view loads each module's `plugin`."""
