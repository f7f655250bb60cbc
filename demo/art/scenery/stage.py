"""Renders meshes under the studio's camera and key light. Runs inside Blender."""

from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Vector

from d2kit.tools.bake.inside import studio
from demo.art import palette
from demo.art.materials import add_node, blank, finish
from demo.art.scenery.finish import Finish

SAMPLES = 20
MIRROR_Y = np.array([1, -1, 1])
# Half of all walls face +x, away from the key, so the rim light is brought round to graze them.
TO_FILL, FILL_COLOUR, FILL_STRENGTH = Vector((0.8, 0.42, 0.42)), (0.9, 0.88, 0.92), 2.1
MOSS = palette.mix(palette.MOSS, palette.GRASS, 0.4)


def key_direction() -> list[float]:
    """Towards the key light, in the game's axes."""
    return (np.array(studio.TO_KEY) * MIRROR_Y).tolist()


def render_all(jobs: list[dict[str, Any]]) -> None:
    studio.clear()
    studio.set_up(samples=SAMPLES, bounces=0)
    fill = bpy.data.objects["rim"]
    fill.rotation_euler = TO_FILL.to_track_quat("Z", "Y").to_euler()
    fill.data.color, fill.data.energy = FILL_COLOUR, FILL_STRENGTH
    materials = [_material(kind) for kind in Finish]
    for job in jobs:
        mesh = _load(Path(job["mesh"]))
        for material in materials:
            material.node_tree.nodes["reach"].inputs[1].default_value = job["reach"]
            mesh.materials.append(material)
        bpy.context.scene.collection.objects.link(bpy.data.objects.new("model", mesh))
        studio.frame(job["size"], job["origin"])
        studio.render_to(job["picture"])
        bpy.data.meshes.remove(mesh)


def _load(path: Path) -> bpy.types.Mesh:
    arrays = np.load(path)
    mesh = bpy.data.meshes.new("model")
    mesh.from_pydata((arrays["points"] * MIRROR_Y).tolist(), [], arrays["triangles"].tolist())
    mesh.polygons.foreach_set("material_index", arrays["finishes"].tolist())
    mesh.polygons.foreach_set("use_smooth", arrays["smooth"].tolist())
    for name in ("colours", "grain"):
        values = mesh.attributes.new(name, "FLOAT_VECTOR", "POINT").data
        values.foreach_set("vector", arrays[name].astype(np.float32).ravel())
    values = mesh.attributes.new("moss", "FLOAT", "POINT").data
    values.foreach_set("value", arrays["moss"].astype(np.float32))
    return mesh


class _Graph:
    """Shorthand for the nodes of one material. Each method returns an output socket."""

    def __init__(self, name: str) -> None:
        self.material = blank(name)

    def node(self, kind: str, *operands: Any, operation: str = "", **inputs: Any) -> Any:
        node = add_node(self.material, kind, **inputs)
        if operation:
            node.operation = operation
        for socket, operand in zip(node.inputs, operands, strict=False):
            if isinstance(operand, bpy.types.NodeSocket):
                self.material.node_tree.links.new(operand, socket)
            else:
                socket.default_value = operand
        return node.outputs[0]

    def attribute(self, name: str, output: str = "Vector") -> Any:
        node = add_node(self.material, "Attribute")
        node.attribute_name = name
        return node.outputs[output]

    def geometry(self, output: str) -> Any:
        """The x, y and z of a position or normal."""
        vector = add_node(self.material, "NewGeometry").outputs[output]
        return self.node("SeparateXYZ", vector).node.outputs

    def math(self, operation: str, *operands: Any) -> Any:
        return self.node("Math", *operands, operation=operation)


def _material(kind: Finish) -> bpy.types.Material:
    """Beyond the job's `reach` a model only casts shade: that is how wall tiles come to meet."""
    graph = _Graph(kind.name)
    x, y, _ = graph.geometry("Position")
    distance = graph.math("MAXIMUM", graph.math("ABSOLUTE", x), graph.math("ABSOLUTE", y))
    is_beyond = graph.math("GREATER_THAN", distance)
    is_beyond.node.name = "reach"
    shader = graph.node("MixShader", is_beyond, _shader(graph, kind), graph.node("Holdout"))
    graph.material.cycles.sample_as_light = False
    return finish(graph.material, shader.node)


def _shader(graph: _Graph, kind: Finish) -> Any:
    if kind is Finish.CUTOUT:
        return graph.node("Holdout")
    colour = graph.attribute("colours")
    if kind is Finish.GLOW:
        return graph.node("Emission", colour, 1.3)
    if kind is Finish.PLAIN:
        return graph.node("BsdfDiffuse", colour)
    pits = graph.node("TexNoise", Vector=graph.attribute("grain"), Scale=1, Detail=2, Roughness=0.7)
    tone = graph.node("MapRange", pits, 0.28, 0.7, 0.55, 1.3)
    colour = graph.node("VectorMath", colour, tone, operation="MULTIPLY")
    if kind is Finish.METAL:
        return graph.node("BsdfPrincipled", Base_Color=colour, Metallic=0.65, Roughness=0.42)
    growth = graph.math("MULTIPLY_ADD", graph.geometry("Normal")[2], 0.5, 0.8)
    growth = graph.math("MULTIPLY_ADD", growth, graph.attribute("moss", "Fac"), pits)
    cover = graph.node("MapRange", growth, 0.8, 1.0, 0, 0.9)
    moss = graph.node("VectorMath", MOSS, tone, operation="MULTIPLY")
    colour = graph.node("MixRGB", cover, colour, moss)
    relief = graph.node("Bump", Height=pits, Strength=0.7, Distance=0.035)
    return graph.node("BsdfDiffuse", Color=colour, Normal=relief)
