"""Keeps what a render's materials emit, for a layer that shines in the dark."""

from pathlib import Path

import bpy
import numpy as np

from d2kit.tools.bake.inside import studio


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
        """The last render's emission, on black."""
        (file,) = self._folder.iterdir()
        pixels = studio.read(file)
        file.unlink()
        return pixels
