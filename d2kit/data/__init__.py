"""Content: S-expressions, schemas, tables, prefabs, layered files and reload."""
