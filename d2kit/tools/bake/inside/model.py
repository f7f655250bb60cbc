"""Opens a model, and sorts what it shows into the layers of a sprite."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np

from d2kit.errors import D2KitError
from d2kit.tools.bake.inside import studio
from d2kit.tools.bake.layers import BODY

LAYER_PROPERTY = "layer"
UNDRAWN_TYPES = {"CAMERA", "LIGHT", "LIGHT_PROBE", "SPEAKER", "ARMATURE", "LATTICE"}


@dataclass
class ModelLayer:
    name: str
    data: str
    collection: bpy.types.Collection


def open_model(path: Path) -> None:
    try:
        if path.suffix.lower() == ".blend":
            bpy.ops.wm.open_mainfile(filepath=str(path), load_ui=False)
        else:
            _import_gltf(path)
    except RuntimeError as error:
        reason = str(error).strip().splitlines()[-1].removeprefix("Error: ")
        raise D2KitError(f"Blender cannot read it: {reason}") from error
    _check_textures()


def _import_gltf(path: Path) -> None:
    studio.clear()
    if "bool" not in vars(np):
        vars(np)["bool"] = bool  # Blender 3.4's importer uses this alias, which NumPy 1.24 lacks.
    bpy.ops.import_scene.gltf(filepath=str(path))


def _check_textures() -> None:
    """Refuse a missing texture, which Blender would silently render as magenta."""
    for image in bpy.data.images:
        if image.source == "FILE" and image.users and not image.size[0]:
            raise D2KitError(f"the texture '{image.filepath}' is missing or unreadable")


def take_layers() -> list[ModelLayer]:
    """Move all that is drawn out of the scene, into the body and the layers worn over it."""
    scene = bpy.context.scene
    layers = {BODY: ModelLayer(BODY, "", bpy.data.collections.new(BODY))}
    for collection, name, data in _shown_collections(bpy.context.view_layer.layer_collection):
        if name not in layers:
            layers[name] = ModelLayer(name, "", bpy.data.collections.new(name))
        layer = layers[name]
        layer.data = data or layer.data
        for member in collection.objects:
            is_drawn = member.type not in UNDRAWN_TYPES and not member.hide_render
            if is_drawn and member.name not in layer.collection.objects:
                _match_render_visibility(member)
                layer.collection.objects.link(member)
    for child in list(scene.collection.children):
        scene.collection.children.unlink(child)
    for member in list(scene.collection.objects):
        scene.collection.objects.unlink(member)
    return list(layers.values())


def _shown_collections(
    branch: bpy.types.LayerCollection, name: str = BODY, data: str = ""
) -> Iterator[tuple[bpy.types.Collection, str, str]]:
    collection = branch.collection
    if branch.exclude or collection.hide_render:
        return
    if LAYER_PROPERTY in collection:
        value = collection[LAYER_PROPERTY]
        name, data = collection.name.lower(), value if isinstance(value, str) else ""
    yield collection, name, data
    for child in branch.children:
        yield from _shown_collections(child, name, data)


def _match_render_visibility(member: bpy.types.Object) -> None:
    """Show the render's geometry in the viewport, where bounds and shadows are measured."""
    member.hide_viewport = False
    for modifier in member.modifiers:
        modifier.show_viewport = modifier.show_render
