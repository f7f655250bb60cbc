"""The action RPG: one folder a feature. `plugins.py` lists them and what each requires."""
