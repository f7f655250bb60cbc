"""Drawing from arrays with OpenGL. Nothing here knows of the simulation."""
