"""Renders every stance of a model, and leaves the pictures in a folder."""

import math
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from d2kit.errors import D2KitError, unknown
from d2kit.tools.bake.inside import studio
from d2kit.tools.bake.inside.animations import ActionGroup, AnimationPlayer
from d2kit.tools.bake.inside.model import open_model, take_layers
from d2kit.tools.bake.inside.renderer import GlowPass, PoseRenderer

MOST_PICTURES_IN_A_STANCE = 240
# Models face -Y, and direction 0 faces the right of the screen.
TURN_TO_EAST = math.radians(135)


def render_model(
    model: str,
    folder: str,
    directions: int,
    fps: float,
    height: float | None,
    tile_width: int,
    samples: int,
    stances: list[str],
) -> dict[str, Any]:
    """Render a model. Return its layers and stances, with a `.npy` file for each picture."""
    open_model(Path(model))
    player = AnimationPlayer()
    chosen = _choose(player.stances, stances, fps)
    layers = take_layers()
    prepare_scene(samples)
    angles = [TURN_TO_EAST - math.tau * step / directions for step in range(directions)]
    renderer = PoseRenderer(layers, angles if directions > 1 else [0], tile_width)
    standing_height = _standing_height(player, renderer)
    if height:
        renderer.size = height / standing_height
    return {
        "layers": {layer.name: layer.data for layer in layers},
        "stances": [
            _render_stance(stance, player, renderer, fps, Path(folder)) for stance in chosen
        ],
    }


def prepare_scene(samples: int) -> None:
    studio.set_up(samples, bounces=0)
    render = bpy.context.scene.render
    render.use_persistent_data = True
    render.use_border = render.use_sequencer = False
    render.use_motion_blur = render.use_freestyle = render.use_stamp = False
    render.pixel_aspect_x = render.pixel_aspect_y = 1
    render.image_settings.color_depth, render.image_settings.compression = "8", 0
    view = bpy.context.scene.view_settings
    view.look, view.exposure, view.gamma, view.use_curve_mapping = "None", 0, 1, False
    for layer in bpy.context.scene.view_layers:
        layer.use = layer == bpy.context.view_layer
    bpy.context.scene.timeline_markers.clear()  # A marker can switch cameras.
    for material in bpy.data.materials:
        # Glowing surfaces would draw light samples away from the key.
        if hasattr(material.cycles, "emission_sampling"):
            material.cycles.emission_sampling = "NONE"
        else:
            material.cycles.sample_as_light = False


def _choose(stances: list[ActionGroup], names: list[str], fps: float) -> list[ActionGroup]:
    known = {stance.name: stance for stance in stances}
    wanted = dict.fromkeys(name.lower() for name in names or known)
    for name in wanted:
        if name not in known:
            raise D2KitError(unknown("stance", name, known))
        if (count := known[name].picture_count(fps)) > MOST_PICTURES_IN_A_STANCE:
            raise D2KitError(
                f"'{name}' would take {count} pictures, and the limit is "
                f"{MOST_PICTURES_IN_A_STANCE}; shorten the action or lower --fps"
            )
    return [known[name] for name in wanted]


def _standing_height(player: AnimationPlayer, renderer: PoseRenderer) -> float:
    stance = min(player.stances, key=lambda stance: stance.name != "idle")
    player.begin(stance)
    player.pose(stance.span[0])
    vertices, triangles = renderer.surfaces()[0]
    if not len(triangles):
        raise D2KitError("there is nothing to draw: the body needs a mesh that shows in renders")
    return float(np.ptp(vertices[:, 2]) or np.ptp(vertices))


def _render_stance(
    stance: ActionGroup, player: AnimationPlayer, renderer: PoseRenderer, fps: float, folder: Path
) -> dict[str, Any]:
    sample_frames, seconds = stance.sample_frames(fps)
    player.begin(stance)
    glow = GlowPass(folder)
    pictures: list[list[Any]] = []
    for step, frame in enumerate(sample_frames):
        player.pose(frame)
        for layer, direction, pixels, corner in renderer.render(glow):
            file = folder / f"{stance.name}-{len(pictures)}.npy"
            np.save(file, pixels)
            box = [*corner.tolist(), *(corner + pixels.shape[1::-1]).tolist()]
            pictures.append([layer, direction, step, str(file), box])
    return {
        "name": stance.name,
        "steps": len(sample_frames),
        "seconds": seconds,
        "stride": (stance.setting("stride") or 0) * renderer.size,
        "cues": list(stance.cues(sample_frames)),
        "pictures": pictures,
    }
