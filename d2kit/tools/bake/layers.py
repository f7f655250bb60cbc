"""The names of the layers that every model has, shared inside and outside Blender."""

BODY = "body"
GLOW = "glow"
# No layer of its own: it goes under the body.
SHADOW = ""
