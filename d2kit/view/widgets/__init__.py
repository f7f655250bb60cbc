"""A small immediate-mode toolkit for menus and panels."""

from d2kit.data.translation import translatable, translate, translate_count
from d2kit.view.widgets.pieces import (
    bar,
    button,
    chooser,
    divider,
    panel,
    slider,
    tabs,
    was_clicked,
    well,
)
from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.scrolling import scrolled, scrolled_rows
from d2kit.view.widgets.text_entry import text_field
from d2kit.view.widgets.tooltips import Line, tooltip
from d2kit.view.widgets.ui import Touch, Ui

__all__ = [
    "Line",
    "Rect",
    "Touch",
    "Ui",
    "bar",
    "button",
    "chooser",
    "divider",
    "panel",
    "scrolled",
    "scrolled_rows",
    "slider",
    "tabs",
    "text_field",
    "tooltip",
    "translatable",
    "translate",
    "translate_count",
    "was_clicked",
    "well",
]
