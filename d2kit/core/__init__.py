"""The world and its schedule: entities, columns, commands, events, timers, snapshots."""
