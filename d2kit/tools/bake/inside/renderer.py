"""Renders the current pose from every direction.

Copies of the model stand side by side in one render, so Blender skins it and builds its ray tree
once. They stand far apart along the line of sight, where they cannot shade each other.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from d2kit.errors import D2KitError
from d2kit.tools.bake.inside import studio
from d2kit.tools.bake.inside.model import ModelLayer
from d2kit.tools.bake.inside.shadow import SCREEN_AXES, ground_shadow
from d2kit.tools.bake.layers import BODY, GLOW, SHADOW

LARGEST_PICTURE = 1024
MARGIN = 3
DEPTH_BETWEEN_COPIES = 10
SHADOW_POINTS = 24000
# Steps of the R2 sequence, which spreads points evenly over a triangle.
SCATTER = np.array([0.7548776662, 0.5698402910])

Box = tuple[np.ndarray, np.ndarray]
"""The top left and bottom right corners, in pixels from the feet."""


class GlowPass:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "glow"
        scene = bpy.context.scene
        bpy.context.view_layer.use_pass_emit = scene.use_nodes = True
        scene.render.use_compositing = True
        nodes, links = scene.node_tree.nodes, scene.node_tree.links
        nodes.clear()
        passes = nodes.new("CompositorNodeRLayers").outputs
        links.new(passes["Image"], nodes.new("CompositorNodeComposite").inputs[0])
        file = nodes.new("CompositorNodeOutputFile")
        file.base_path = str(self._folder)
        links.new(passes["Emit"], file.inputs[0])

    def take(self) -> np.ndarray:
        """Return the last render's emission, on black."""
        (file,) = self._folder.iterdir()
        pixels = studio.read(file)
        file.unlink()
        return pixels


class RenderedImage(NamedTuple):
    layer: str
    direction: int
    pixels: np.ndarray
    corner: np.ndarray


class Surface(NamedTuple):
    vertices: np.ndarray
    triangles: np.ndarray


class PoseRenderer:
    def __init__(self, layers: list[ModelLayer], angles: list[float], tile_width: int) -> None:
        self.size = 1.0
        self._angles = angles
        self._tile_width = tile_width
        self._scale = studio.pixels_per_unit(tile_width)
        self._probes = [_instance(layer.collection) for layer in layers]
        self._copies = {
            layer.name: [_instance(layer.collection) for _ in angles] for layer in layers
        }
        for probe in self._probes:
            probe.hide_render = True
        for copies in self._copies.values():
            for copy in copies:
                copy.hide_viewport = True

    def surfaces(self) -> list[Surface]:
        """Return each layer's geometry as now posed, in the model's own units."""
        depsgraph = bpy.context.evaluated_depsgraph_get()
        return [_surface(depsgraph, probe) for probe in self._probes]

    def render(self, glow: GlowPass) -> Iterator[RenderedImage]:
        surfaces = self.surfaces()
        if not len(surfaces[0].triangles):
            return
        turns = [Matrix.Rotation(angle, 3, "Z") * self.size for angle in self._angles]
        # First, so that a model that is far too large is refused before it has a shadow.
        body = [self._bounds(surfaces[0].vertices, turn) for turn in turns]
        points, area = _scatter(surfaces[0])
        for direction, turn in enumerate(turns):
            shadow = ground_shadow(points @ np.array(turn).T, area * self.size**2, self._scale)
            yield RenderedImage(SHADOW, direction, *shadow)
        for name, surface in zip(self._copies, surfaces, strict=True):
            if len(surface.vertices):
                boxes = [self._bounds(surface.vertices, turn) for turn in turns]
                yield from self._render_layer(name, turns, boxes, body, glow)

    def _render_layer(
        self, name: str, turns: list[Matrix], boxes: list[Box], body: list[Box], glow: GlowPass
    ) -> Iterator[RenderedImage]:
        """Render a strip that just holds the layer, with no body over a neighbour's picture."""
        lefts, width, bodies_end = [], 0, 0
        for direction, (corner, end) in enumerate(boxes):
            body_corner, body_end = body[direction]
            feet = max(width, bodies_end) - corner[0]
            if direction:
                feet = max(feet, width - body_corner[0])
            self._place_copies(direction, turns[direction], np.array([feet, -corner[1]]))
            lefts.append(feet + corner[0])
            width, bodies_end = feet + end[0], max(bodies_end, feet + body_end[0])
        height = max(end[1] - corner[1] for corner, end in boxes)
        studio.frame((width, height), (0, 0), self._tile_width)
        self._show(name)
        strips = {name: studio.render()}
        emission = glow.take()
        if name == BODY and emission[..., :3].any():
            strips[GLOW] = emission
        for layer, strip in strips.items():
            for direction, (left, (corner, end)) in enumerate(zip(lefts, boxes, strict=True)):
                across, down = end - corner
                yield RenderedImage(layer, direction, strip[:down, left : left + across], corner)

    def _bounds(self, vertices: np.ndarray, turn: Matrix) -> Box:
        spots = (np.array(turn).T @ SCREEN_AXES * self._scale).T @ vertices.T
        corner = np.floor(spots.min(axis=1)).astype(int) - MARGIN
        end = np.ceil(spots.max(axis=1)).astype(int) + MARGIN
        if (reach := (np.maximum(end, 0) - np.minimum(corner, 0)).max()) > LARGEST_PICTURE:
            raise D2KitError(
                f"a picture would span {reach} pixels, and the limit is {LARGEST_PICTURE}; "
                "stand the model on the origin, and give its height in tiles with --height"
            )
        return corner, end

    def _place_copies(self, direction: int, turn: Matrix, feet: np.ndarray) -> None:
        across, down = (float(value) / self._scale for value in feet)
        depth = (direction - len(self._angles) / 2) * DEPTH_BETWEEN_COPIES
        place = across * studio.SCREEN_RIGHT - down * studio.SCREEN_UP + depth * studio.TO_CAMERA
        for copies in self._copies.values():
            copies[direction].matrix_world = Matrix.Translation(place) @ turn.to_4x4()

    def _show(self, shown: str) -> None:
        """Show one layer, with the body as a holdout, so that layers composite in a fixed order."""
        for name, copies in self._copies.items():
            for copy in copies:
                copy.hide_render = name not in (BODY, shown)
                copy.is_holdout = name != shown


def _instance(collection: bpy.types.Collection) -> bpy.types.Object:
    instance = bpy.data.objects.new(collection.name, None)
    instance.instance_type, instance.instance_collection = "COLLECTION", collection
    bpy.context.scene.collection.objects.link(instance)
    return instance


def _surface(depsgraph: bpy.types.Depsgraph, probe: bpy.types.Object) -> Surface:
    vertices, triangles = [np.empty((0, 3))], [np.empty((0, 3), np.int32)]
    for instance in depsgraph.object_instances:
        if instance.parent and instance.parent.original == probe and instance.object.type == "MESH":
            mesh = instance.object.data
            mesh.calc_loop_triangles()
            points = np.empty((len(mesh.vertices), 3), np.float32)
            mesh.vertices.foreach_get("co", points.ravel())
            corners = np.empty((len(mesh.loop_triangles), 3), np.int32)
            mesh.loop_triangles.foreach_get("vertices", corners.ravel())
            triangles.append(corners + sum(map(len, vertices)))
            matrix = np.array(instance.matrix_world)
            vertices.append(points @ matrix[:3, :3].T + matrix[:3, 3])
    return Surface(np.concatenate(vertices), np.concatenate(triangles))


def _scatter(surface: Surface) -> tuple[np.ndarray, float]:
    """Return points spread evenly over a surface, and the area that each stands for."""
    first, second, third = surface.vertices[surface.triangles.T]
    areas = np.cumsum(np.linalg.norm(np.cross(second - first, third - first), axis=1) / 2)
    steps = np.arange(SHADOW_POINTS)
    chosen = np.searchsorted(areas, (steps + 0.5) / SHADOW_POINTS * areas[-1])
    shares = np.outer(steps, SCATTER) % 1
    shares = np.where(shares.sum(axis=1, keepdims=True) > 1, 1 - shares, shares)
    start = first[chosen]
    points = start + shares[:, :1] * (second[chosen] - start)
    return points + shares[:, 1:] * (third[chosen] - start), areas[-1] / SHADOW_POINTS
