"""Runs in Blender: saves the small models that the baker's tests use into a folder."""

from pathlib import Path

import bpy
import numpy as np


def cube(name, colour, location, size, collection=None, glow=0):
    bpy.ops.mesh.primitive_cube_add(size=size, location=location)
    made = bpy.context.object
    made.name = name
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = inputs["Emission"].default_value = (*colour, 1)
    inputs["Emission Strength"].default_value = glow
    made.data.materials.append(material)
    if collection:
        made.users_collection[0].objects.unlink(made)
        collection.objects.link(made)
    return made


def animate(target, name, places):
    action = bpy.data.actions.new(name)
    for axis in range(3):
        curve = action.fcurves.new("location", index=axis)
        for frame, place in places.items():
            curve.keyframe_points.insert(frame, place[axis])
    track = target.animation_data_create().nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, action)
    return action


def golem():
    """A grey block with a red nose on its -Y side."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    body = cube("body", (0.5, 0.5, 0.5), (0, 0, 0.5), 1)
    cube("nose", (1, 0, 0), (0, -0.7, 0), 0.4).parent = body
    walk = animate(body, "Walk", {0: (0, 0, 0.5), 3: (0, 0, 0.8), 6: (0, 0, 0.5)})
    walk["stride"] = 1.5
    walk.pose_markers.new("step").frame = 2
    attack = animate(body, "Armature|Attack", {0: (0, 0, 0.5), 4: (0, -0.5, 0.5)})
    attack.pose_markers.new("Impact").frame = 4
    return body


def save(path):
    bpy.ops.wm.save_as_mainfile(filepath=str(path))


def save_all(folder):
    folder = Path(folder)
    body = golem()
    save(folder / "golem.blend")
    vars(np).setdefault("bool", bool)
    bpy.ops.export_scene.gltf(filepath=str(folder / "golem.glb"))

    pack = bpy.data.collections.new("Pack")
    pack["layer"] = "(:hidden t)"
    bpy.context.scene.collection.children.link(pack)
    cube("pack", (0, 0, 1), (0, 0.6, -0.2), 0.3, pack).parent = body
    cube("lamp", (0, 1, 0), (0, 0, 0.6), 0.3, glow=2).parent = body
    save(folder / "equipped.blend")

    golem().scale = (100, 100, 100)
    save(folder / "centimetres.blend")

    texture = golem().active_material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.new("skin", 1, 1)
    texture.image.source, texture.image.filepath = "FILE", "//lost.png"
    save(folder / "textured.blend")

    bpy.ops.wm.read_factory_settings(use_empty=True)
    save(folder / "empty.blend")
