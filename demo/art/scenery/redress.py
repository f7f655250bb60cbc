"""A second set of models for a theme. Its tiles keep their numbers, footprints and weights.

A map or a palette can then change its tilesets and keep its walls, as released saves need.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from demo.art.scenery.catalogue import Prop
from demo.art.scenery.ground.patch import Surface
from demo.art.scenery.ground.terrain import Terrain
from demo.art.scenery.mesh import Mesh

Model = tuple[str, Callable[[], Mesh], str]
"""A prop's new name, model and light."""


def resurfaced(
    terrains: Sequence[Terrain],
    surfaces: Mapping[str, Callable[[], Surface]],
    **changes: dict[str, Any],
) -> list[Terrain]:
    """The terrains with other surfaces, and with any other `changes`, by their names."""
    made: dict[str, Terrain] = {}
    for old in terrains:
        below = made[old.lies_on.name] if old.lies_on else None
        surface = surfaces.get(old.name, old.surface)
        made[old.name] = replace(old, surface=surface, lies_on=below, **changes.get(old.name, {}))
    return list(made.values())


def remodelled(props: Sequence[Prop], models: Mapping[str, Model]) -> list[Prop]:
    def remodel(prop: Prop) -> Prop:
        name, build, light = models.get(prop.name, (prop.name, prop.build, prop.light))
        return replace(prop, name=name, build=build, light=light)

    return list(map(remodel, props))
