"""The demo's creatures: `cast` describes them, with the tools in `craft`."""
