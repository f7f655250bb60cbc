"""The public names for view scripts. This imports Arcade, so rules must not import it."""

from d2kit.view.render.context import alsa_hushed

with alsa_hushed():
    from d2kit.view.hud import HudPart, Panel
    from d2kit.view.input.inputs import Inputs
    from d2kit.view.scenes.part import Part
    from d2kit.view.scenes.play import PlayScene
    from d2kit.view.scenes.sheet import Choice, Sheet
    from d2kit.view.scenes.stack import Scene
    from d2kit.view.stage import Stage
    from d2kit.view.widgets import (
        Line,
        Rect,
        Touch,
        Ui,
        bar,
        button,
        chooser,
        divider,
        panel,
        scrolled_rows,
        slider,
        text_field,
        tooltip,
        translatable,
        translate,
        translate_count,
    )

__all__ = [
    "Choice",
    "HudPart",
    "Inputs",
    "Line",
    "Panel",
    "Part",
    "PlayScene",
    "Rect",
    "Scene",
    "Sheet",
    "Stage",
    "Touch",
    "Ui",
    "bar",
    "button",
    "chooser",
    "divider",
    "panel",
    "scrolled_rows",
    "slider",
    "text_field",
    "tooltip",
    "translatable",
    "translate",
    "translate_count",
]
