"""The interface of `hud`. The view loads each module's `plugin`."""
