"""Shorthand for building a material from shader nodes. Runs inside Blender."""

from typing import Any

import bpy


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
