"""What monsters notice, and what they decide."""
