"""The interface, icons and spell effects, modelled as height fields and lit with NumPy."""
