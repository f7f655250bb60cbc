"""Tools to sculpt, paint, rig and animate a creature. They run inside Blender.

Lengths are metres: +x is the creature's right, +y is forward and +z is up. A turn is
(pitch forward, roll right, yaw right) in degrees.
"""
