"""What `d2kit check` looks for in maps and sprites."""
