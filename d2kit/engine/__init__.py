"""The engine: games, plugins, sessions, effects, hot reload, saves and replays. It has no genre."""
