"""The one camera, the lights and the render settings that every baked picture shares.

One Blender unit is one tile and Z is up. Blender's X is the game's x (to the lower right of the
screen), and Blender's -Y is the game's y (to the lower left).
"""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np
from mathutils import Euler, Vector

TILE_WIDTH = 128
CAMERA_ROTATION = Euler((math.radians(60), 0, math.radians(45)))
CAMERA_DISTANCE = 200
SCREEN_RIGHT, SCREEN_UP, TO_CAMERA = (Vector(axis) for axis in CAMERA_ROTATION.to_matrix().col)
UP = Vector((0, 0, 1))
NEARER = SCREEN_RIGHT.cross(UP)

TO_KEY = (-0.60 * SCREEN_RIGHT + 0.36 * NEARER + 0.80 * UP).normalized()
TO_RIM = (0.62 * SCREEN_RIGHT - 0.72 * NEARER + 0.30 * UP).normalized()
KEY_COLOR, KEY_STRENGTH = (1.0, 0.90, 0.76), 4.2
RIM_COLOR, RIM_STRENGTH = (0.62, 0.76, 1.0), 3.0
LAMP_WIDTH = math.radians(9)
# From straight down to straight up: earth, a bright horizon for metal to mirror, a cool sky.
SKY = {
    0.0: (0.07, 0.055, 0.04),
    0.46: (0.14, 0.12, 0.10),
    0.56: (0.42, 0.45, 0.54),
    1.0: (0.36, 0.44, 0.62),
}


def pixels_per_unit(tile_width: float = TILE_WIDTH) -> float:
    return tile_width / math.sqrt(2)


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def set_up(samples: int = 16, bounces: int = 1) -> None:
    """Give the current scene the studio's camera, lights and sky."""
    scene = bpy.context.scene
    _configure(scene, samples, bounces)
    scene.world = _sky()
    scene.camera = _link("camera", bpy.data.cameras.new("camera"))
    scene.camera.data.type = "ORTHO"
    scene.camera.data.sensor_fit = "HORIZONTAL"
    scene.camera.data.clip_end = 2 * CAMERA_DISTANCE
    scene.camera.rotation_euler = CAMERA_ROTATION
    _sun("key", TO_KEY, KEY_COLOR, KEY_STRENGTH)
    _sun("rim", TO_RIM, RIM_COLOR, RIM_STRENGTH)


def frame(size: tuple[int, int], origin: tuple[float, float], tile_width: int = TILE_WIDTH) -> None:
    """Aim the camera for `size` pixels, with the world's origin at `origin`, from the top left."""
    scene = bpy.context.scene
    scale = pixels_per_unit(tile_width)
    width, height = size
    scene.render.resolution_x, scene.render.resolution_y = size
    scene.camera.data.ortho_scale = width / scale
    centre = (width / 2 - origin[0]) * SCREEN_RIGHT + (origin[1] - height / 2) * SCREEN_UP
    scene.camera.location = centre / scale + CAMERA_DISTANCE * TO_CAMERA


def render_to(path: str | Path) -> None:
    bpy.context.scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)


def render() -> np.ndarray:
    """Render, and return bytes indexed [y, x, RGBA] from the top, in sRGB with straight alpha."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "render.png")
        render_to(path)
        return read(path)


def read(path: Path) -> np.ndarray:
    image = bpy.data.images.load(str(path))
    width, height = image.size
    pixels = np.empty((height, width, 4), np.float32)
    image.pixels.foreach_get(pixels.ravel())
    bpy.data.images.remove(image)
    return np.rint(pixels[::-1] * 255).astype(np.uint8)


def _configure(scene: bpy.types.Scene, samples: int, bounces: int) -> None:
    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.render.resolution_percentage = 100
    scene.render.dither_intensity = 0
    scene.render.image_settings.file_format = "PNG"
    scene.render.image_settings.color_mode = "RGBA"
    scene.view_settings.view_transform = "Standard"
    cycles = scene.cycles
    cycles.samples = samples
    cycles.use_adaptive_sampling = cycles.use_denoising = False
    cycles.max_bounces = cycles.diffuse_bounces = cycles.glossy_bounces = bounces
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_direct, cycles.sample_clamp_indirect = 12, 3
    cycles.filter_width = 1.1


def _link(name: str, data: bpy.types.ID) -> bpy.types.Object:
    linked = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(linked)
    return linked


def _sun(name: str, towards: Vector, color: tuple[float, float, float], strength: float) -> None:
    light = bpy.data.lights.new(name, "SUN")
    light.color, light.energy, light.angle = color, strength, LAMP_WIDTH
    _link(name, light).rotation_euler = towards.to_track_quat("Z", "Y").to_euler()


def _sky() -> bpy.types.World:
    world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    # So smooth a sky is found well by bounced rays, which leaves every light sample to the lamps.
    world.cycles.sampling_method = "NONE"
    nodes, links = world.node_tree.nodes, world.node_tree.links
    direction = nodes.new("ShaderNodeSeparateXYZ")
    links.new(nodes.new("ShaderNodeTexCoord").outputs["Generated"], direction.inputs[0])
    height = nodes.new("ShaderNodeMapRange")
    height.inputs["From Min"].default_value = -1
    links.new(direction.outputs["Z"], height.inputs["Value"])
    ramp = nodes.new("ShaderNodeValToRGB")
    stops = ramp.color_ramp.elements
    for position, color in SKY.items():
        found = [stop for stop in stops if stop.position == position]
        (found[0] if found else stops.new(position)).color = (*color, 1)
    links.new(height.outputs[0], ramp.inputs[0])
    links.new(ramp.outputs[0], nodes["Background"].inputs["Color"])
    return world
