"""Transforming an area while heroes are in it. Its entities follow, as after an edit."""

from d2kit.core import Event
from d2kit.engine.api import Context, Plugin, World, heroes
from d2kit.engine.players import RunPrepared
from d2kit.engine.script_errors import report_failure
from d2kit.errors import D2KitError, Place
from d2kit.spatial.areas.edits import update_area, use_floorplan
from d2kit.spatial.areas.travel import prepare_form
from d2kit.spatial.maps.areas import AreaName
from d2kit.spatial.maps.objects import ask_again_who_appears
from d2kit.spatial.movement.flow_fields import forget_flow_fields

plugin = Plugin("forms")


class TransformDue(Event):
    area: str


@plugin.effect("transform-area")
def transform_area(context: Context, area: AreaName) -> None:
    """Have an area take the form that it `:becomes` now, and not when it is next entered."""
    context.world.after(0, TransformDue(area))


@plugin.on(TransformDue)
def carry_out_transformation(world: World, event: TransformDue) -> None:
    if event.area in world.areas.names:
        with world.visiting(event.area):
            try:
                _transform(world)
            except D2KitError as error:
                report_failure(world, error, Place(event.area))


@plugin.on(RunPrepared)
def suit_area_to_story(world: World, event: RunPrepared) -> None:
    _transform(world)
    ask_again_who_appears(world)


def _transform(world: World) -> None:
    if not heroes(world):
        return
    plan, has_changed = prepare_form(world, world.area, heroes(world)[0])
    if has_changed:
        use_floorplan(world, plan)
        forget_flow_fields(world, world.having())
        world.clear_caches()
        update_area(world, is_transformed=True)
