"""The interface of `ai`. The view loads each module's `plugin`."""
