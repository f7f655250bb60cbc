"""The interface of `statuses`. The view loads each module's `plugin`."""
