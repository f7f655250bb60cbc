"""The interface of `meetings`. The view loads each module's `plugin`."""
