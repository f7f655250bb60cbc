"""Goal-oriented action planning: creatures find their own way to what they want."""
