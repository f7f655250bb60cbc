"""Saves a creature as an ordinary animated .blend, such as an author would give the baker."""

import importlib
import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import bpy
import numpy as np
from mathutils import Matrix, Vector

from d2kit.tools.bake.inside import studio
from demo.art.creatures.craft.motion import Frame, Move
from demo.art.creatures.craft.paint import OPACITY, RELIEF
from demo.art.creatures.craft.part import Part
from demo.art.creatures.craft.rig import ZERO, Pose, Rig
from demo.art.materials import add_node, blank, finish

TILES_A_METRE = 0.75
TIMELINE_RATE = 120
WEIGHT_LEVELS = 24
SMALLEST_SIZE = 0.001
SOILED_SHARE = 0.45


@dataclass(frozen=True)
class Figure:
    """`equipment` maps the names of further layers to their user data and their meshes."""

    rig: Rig
    body: Part
    moves: Mapping[str, Move]
    size: float = 1
    body_data: str = ""
    equipment: Mapping[str, tuple[str, Part]] = field(default_factory=dict)


def save(script: str, path: str) -> None:
    """Build the creature of that script in `cast`."""
    stage(importlib.import_module(f"demo.art.creatures.cast.{script}").build())
    bpy.ops.wm.save_as_mainfile(filepath=path)


def stage(figure: Figure) -> None:
    studio.clear()
    scene = bpy.context.scene
    scene.render.fps = TIMELINE_RATE
    armature = _armature(figure.rig)
    armature.rotation_euler.z = math.pi
    armature.scale = [TILES_A_METRE * figure.size] * 3
    materials = [_material(is_sheer=False), _material(is_sheer=True)]
    grime_height = SOILED_SHARE * figure.body.points[:, 2].max()
    for name, (data, part) in {"body": (figure.body_data, figure.body), **figure.equipment}.items():
        collection = bpy.data.collections.new(name)
        collection["layer"] = data
        scene.collection.children.link(collection)
        mesh = _mesh(name, part.weathered(grime_height), materials)
        collection.objects.link(_skinned(mesh, part, armature))
    for name, move in figure.moves.items():
        _record(bpy.data.actions.new(name), move, figure.rig, armature)


def _armature(rig: Rig) -> bpy.types.Object:
    """The bones have no parents: the rig has already solved where each one goes."""
    armature = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.scene.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in rig.bones.values():
        made = armature.data.edit_bones.new(bone.name)
        made.head, made.tail = tuple(bone.head), tuple(bone.tail)
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _material(is_sheer: bool) -> bpy.types.Material:
    material = blank("paint")
    colour, finishes = add_node(material, "VertexColor"), add_node(material, "VertexColor")
    colour.layer_name, finishes.layer_name = "colour", "finish"
    channels = add_node(material, "SeparateColor", Color=finishes.outputs["Color"])
    roughness, metallic, glow = channels.outputs
    smoothness = add_node(material, "Invert", Color=roughness).outputs[0]
    shader = add_node(
        material,
        "BsdfPrincipled",
        Base_Color=colour.outputs["Color"],
        Roughness=roughness,
        Specular=smoothness,
        Metallic=metallic,
        Emission=colour.outputs["Color"],
        Emission_Strength=glow,
        Alpha=colour.outputs["Alpha"] if is_sheer else 1,
    )
    return finish(material, shader)


def _mesh(name: str, part: Part, materials: list[bpy.types.Material]) -> bpy.types.Mesh:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(part.points.tolist(), [], part.quads.tolist())
    mesh.polygons.foreach_set("use_smooth", [True] * len(part.quads))
    columns = {
        "colour": part.surface[:, : OPACITY + 1],
        "finish": part.surface[:, OPACITY + 1 : RELIEF + 1],
    }
    for attribute, values in columns.items():
        layer = mesh.color_attributes.new(attribute, "FLOAT_COLOR", "POINT")
        layer.data.foreach_set("color", values.ravel())
    is_sheer = (part.surface[part.quads, OPACITY] < 0.99).any(axis=1)
    for material in materials[: 1 + is_sheer.any()]:
        mesh.materials.append(material)
    mesh.polygons.foreach_set("material_index", is_sheer.astype(int))
    return mesh


def _skinned(mesh: bpy.types.Mesh, part: Part, armature: bpy.types.Object) -> bpy.types.Object:
    skin = bpy.data.objects.new(mesh.name, mesh)
    skin.parent = armature
    skin.modifiers.new("rig", "ARMATURE").object = armature
    for bone, weights in part.weights.items():
        group = skin.vertex_groups.new(name=bone)
        levels = np.rint(weights * WEIGHT_LEVELS)
        for level in np.unique(levels[levels > 0]):
            group.add(np.flatnonzero(levels == level).tolist(), level / WEIGHT_LEVELS, "REPLACE")
    return skin


def _record(action: bpy.types.Action, move: Move, rig: Rig, armature: bpy.types.Object) -> None:
    """Key each bone at each picture, and mark the steps and the impact for the baker."""
    action.use_fake_user = True
    action["pictures"] = move.pictures
    if move.stride:
        action["stride"] = move.stride * armature.scale.x
    keys = list(zip(move.frames(rig), map(move.pose, move.phases), strict=True))
    keys += [] if move.is_final else keys[:1]
    times = np.linspace(0, move.seconds * TIMELINE_RATE, len(keys))
    for bone in armature.data.bones:
        values = [_channels(bone, rig, frame, pose) for frame, pose in keys]
        paths = ("location", "rotation_quaternion", "scale")
        for path, rows in zip(paths, zip(*values, strict=True), strict=True):
            for index, column in enumerate(np.array(rows).T):
                curve = action.fcurves.new(f'pose.bones["{bone.name}"].{path}', index=index)
                curve.keyframe_points.add(len(keys))
                curve.keyframe_points.foreach_set("co", np.column_stack([times, column]).ravel())
                curve.update()
    for step in move.steps:
        action.pose_markers.new("step").frame = round(times[step])
    if move.impact is not None:
        action.pose_markers.new("impact").frame = round(times[move.impact])


def _channels(bone: bpy.types.Bone, rig: Rig, frame: Frame, pose: Pose) -> tuple[Vector, ...]:
    """A bone's location, rotation and scale in one frame, relative to its rest."""
    head, turn = frame[bone.name]
    posed = Matrix.LocRotScale(head, Matrix(turn) @ bone.matrix_local.to_3x3(), None)
    location, quaternion, scale = (bone.matrix_local.inverted() @ posed).decompose()
    if rig.bones[bone.name].is_conjured:
        scale = Vector(np.maximum(pose.get(f"{bone.name}_size", ZERO), SMALLEST_SIZE))
    return location, quaternion, scale
