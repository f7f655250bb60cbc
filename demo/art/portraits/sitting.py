"""Renders a figure's head and shoulders, lit as for a portrait."""

import importlib
import inspect
import math
from dataclasses import replace

import bpy
from mathutils import Matrix, Vector

from d2kit.tools.bake.inside import studio
from demo.art.creatures.craft.figure import TILES_A_METRE, Figure, stage
from demo.art.creatures.stock.faces import CLOSE
from demo.art.materials import add_node

SAMPLES = 16
LENS, SENSOR = 100, 36
# Each lamp's bearing from the camera and its elevation, in degrees; its colour and its strength.
KEY = (-52, 30, (1.0, 0.88, 0.74), 3.7)
FILL = (40, 0, (1.0, 0.9, 0.85), 0.7)
RIM = (128, 22, (0.62, 0.78, 1.0), 4.5)
LAMP_WIDTH = math.radians(22)
SKY_STRENGTH = 0.55


def render(
    script: str, path: str, pixels: int, span: float, aim: list[float], bearing: float, bone: str
) -> None:
    """Show `span` metres about the point `aim` from a bone's head, from `bearing` to the right."""
    figure = _close_up(script)
    stage(replace(figure, moves={}, equipment={}, size=1 / TILES_A_METRE))
    bpy.data.objects["rig"].rotation_euler.z = 0
    _roughen(bpy.data.objects["body"].data.materials[0])
    studio.set_up(SAMPLES, bounces=1)
    scene = bpy.context.scene
    scene.render.resolution_x = scene.render.resolution_y = pixels
    scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = SKY_STRENGTH
    target, way = Vector(figure.rig.bones[bone].head) + Vector(aim), _towards(bearing, 2)
    camera = scene.camera
    camera.data.type, camera.data.lens, camera.data.sensor_width = "PERSP", LENS, SENSOR
    camera.location = target + way * span * LENS / SENSOR
    camera.rotation_euler = way.to_track_quat("Z", "Y").to_euler()
    for lamp in [member for member in scene.objects if member.type == "LIGHT"]:
        bpy.data.objects.remove(lamp)
    for turn, elevation, colour, strength in (KEY, FILL, RIM):
        lamp = bpy.data.objects.new("lamp", bpy.data.lights.new("lamp", "SUN"))
        lamp.data.color, lamp.data.energy, lamp.data.angle = colour, strength, LAMP_WIDTH
        lamp.rotation_euler = _towards(bearing + turn, elevation).to_track_quat("Z", "Y").to_euler()
        scene.collection.objects.link(lamp)
    studio.render_to(path)


def _close_up(script: str) -> Figure:
    build = importlib.import_module(script).build
    return build(grain=CLOSE) if "grain" in inspect.signature(build).parameters else build()


def _towards(bearing: float, elevation: float) -> Vector:
    turn = Matrix.Rotation(math.radians(-bearing), 3, "Z")
    return turn @ Matrix.Rotation(math.radians(elevation), 3, "X") @ Vector((0, 1, 0))


def _roughen(material: bpy.types.Material) -> None:
    """Give the roughest surfaces, which are cloth, a nap finer than their vertices."""
    nodes, links = material.node_tree.nodes, material.node_tree.links
    shader = next(node for node in nodes if node.type == "BSDF_PRINCIPLED")
    roughness = shader.inputs["Roughness"].links[0].from_socket
    place = add_node(material, "NewGeometry").outputs["Position"]
    nap = add_node(material, "TexNoise", Vector=place, Scale=190, Detail=1).outputs["Fac"]
    amount = add_node(material, "MapRange")
    links.new(roughness, amount.inputs[0])
    for socket, value in zip(amount.inputs[1:5], (0.6, 0.95, 0.05, 0.7), strict=True):
        socket.default_value = value
    bump = add_node(material, "Bump", Height=nap, Strength=amount.outputs[0], Distance=0.003)
    links.new(bump.outputs[0], shader.inputs["Normal"])
