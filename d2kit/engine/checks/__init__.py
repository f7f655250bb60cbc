"""What `d2kit check` looks for in any game. Each feature adds its own checks."""
