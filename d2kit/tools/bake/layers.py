"""The pictures that every model gives, named alike inside and outside Blender."""

BODY = "body"
GLOW = "glow"
# No layer of its own: it goes under the body.
SHADOW = ""
