"""Worn procedural materials, in colours from the palette. Runs inside Blender."""

from typing import Any

import bpy

from demo.art.palette import GRIME, Colour, mix


def add_node(material: bpy.types.Material, kind: str, **inputs: Any) -> bpy.types.Node:
    """Add a `ShaderNode<kind>`. Each input, with `_` for a space, is a value or a socket."""
    node = material.node_tree.nodes.new(f"ShaderNode{kind}")
    for name, value in inputs.items():
        socket = node.inputs[name.replace("_", " ")]
        if isinstance(value, bpy.types.NodeSocket):
            material.node_tree.links.new(value, socket)
        else:
            socket.default_value = value
    return node


def blank(name: str) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.node_tree.nodes.clear()
    return material


def finish(material: bpy.types.Material, shader: bpy.types.Node) -> bpy.types.Material:
    add_node(material, "OutputMaterial", Surface=shader.outputs[0])
    return material


def worn(
    colour: Colour,
    stain: Colour = GRIME,
    *,
    scale: float = 6,
    stretch: tuple[float, float, float] = (1, 1, 1),
    roughness: float = 0.85,
    metallic: float = 0,
    bump: float = 0.4,
) -> bpy.types.Material:
    """A pitted surface, blotched with `stain` about `scale` times a tile. `stretch` gives grain."""
    material = blank("worn")
    position = add_node(material, "NewGeometry").outputs["Position"]
    grain = add_node(material, "Mapping", Vector=position, Scale=stretch).outputs[0]
    noise = add_node(material, "TexNoise", Vector=grain, Scale=scale, Detail=3, Roughness=0.7)
    ramp = add_node(material, "ValToRGB", Fac=noise.outputs["Fac"])
    stained, clean = ramp.color_ramp.elements
    stained.position, stained.color = 0.32, (*mix(colour, stain, 0.85), 1)
    clean.position, clean.color = 0.62, (*colour, 1)
    shader = add_node(
        material,
        "BsdfPrincipled",
        Base_Color=ramp.outputs[0],
        Roughness=roughness,
        Metallic=metallic,
    )
    if bump:
        pits = add_node(material, "Bump", Height=noise.outputs["Fac"], Strength=bump, Distance=0.04)
        material.node_tree.links.new(pits.outputs[0], shader.inputs["Normal"])
    return finish(material, shader)


def glowing(colour: Colour, strength: float = 2) -> bpy.types.Material:
    material = blank("glowing")
    return finish(material, add_node(material, "Emission", Color=(*colour, 1), Strength=strength))
