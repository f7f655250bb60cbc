"""Turning overlays on and off, and drawing those that are on."""

import time
from textwrap import fill
from typing import Any

import arcade
from arcade.resources import resolve

from d2kit.core import Position
from d2kit.spatial.sprites import Sprite
from d2kit.view.debug import diagrams
from d2kit.view.debug.reports import Timings, describe, describe_mind
from d2kit.view.input.inputs import Inputs
from d2kit.view.stage import Stage

DIAGRAMS = {
    "grid": diagrams.grid,
    "collision": diagrams.collision,
    "components": diagrams.components,
    "paths": diagrams.paths,
    "flow field": diagrams.flow,
    "sprite bounds": diagrams.sprite_bounds,
    "targets": diagrams.targets,
}
INSPECTORS = {"mind": describe_mind, "inspector": describe}
NAMES = (*DIAGRAMS, "inspector", "timings", "mind")
KEYS = {f"f{number}": name for number, name in enumerate(NAMES, 1)}

FONT_FILE = ":system:fonts/ttf/Liberation/Liberation_Mono_Regular.ttf"
MARGIN = 8
TEXT_WIDTH, LONGEST_LINE = 640, 72
BACKING = (0, 0, 0, 190)
REFRESH_SECONDS = 0.25
"""Laying out text is slow, and nobody can read it faster."""
INSPECTOR_REACH = 0.75


class Overlays:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.shown: set[str] = set()
        self._draw = diagrams.DebugDraw(stage)
        self._timings = Timings()
        self._inspected = stage.hero
        self._text: arcade.Text | None = None
        self._written_at = self._drawn_at = 0.0

    def take_keys(self, inputs: Inputs) -> None:
        """Toggle an overlay for each of F1 to F10 that is pressed and not bound to an action."""
        for button, name in KEYS.items():
            if not inputs.is_bound(button) and inputs.take_button(button):
                self.toggle(name)

    def toggle(self, name: str) -> None:
        self.shown ^= {name}
        self._stage.world.timings = {} if "timings" in self.shown else None
        self._written_at = self._drawn_at = 0.0

    def draw(self, cursor: tuple[float, float]) -> None:
        if not self.shown:
            return
        for name, diagram in DIAGRAMS.items():
            if name in self.shown:
                diagram(self._stage, self._draw)
        self._draw.draw()
        now = time.perf_counter()
        frame = {"(whole frame)": now - self._drawn_at} if self._drawn_at else {}
        self._timings.add((self._stage.world.timings or {}) | frame)
        self._drawn_at = now
        text = self._text = self._text or _new_text()
        if now - self._written_at > REFRESH_SECONDS:
            text.text, self._written_at = self.report(cursor), now
        top = self._stage.window.height
        text.position = MARGIN, top - MARGIN
        width, height = text.content_width + 2 * MARGIN, text.content_height + 2 * MARGIN
        arcade.draw_lbwh_rectangle_filled(0, top - height, width, height, BACKING)
        text.draw()

    def report(self, cursor: tuple[float, float]) -> str:
        """Return the overlays' text. The inspector keeps to what the cursor was last on."""
        stage = self._stage
        point = stage.to_world(*cursor)
        names = [f"{button.upper()} {name}" for button, name in KEYS.items() if name in self.shown]
        parts = ["\n".join([*names, f"cursor {point.x:.2f} {point.y:.2f}"])]
        if "timings" in self.shown:
            counts = f"{len(stage.world.entities)} entities, {len(stage.renderer.drawn)} quads"
            parts.append(f"{counts}, {stage.effects.count} particles\n{self._timings}")
        if reports := [report for name, report in INSPECTORS.items() if name in self.shown]:
            # A villager who cannot be clicked on may be standing on a bare point of the map.
            near = (stage.world.nearest(point, one, INSPECTOR_REACH) for one in (Sprite, Position))
            under = stage.pick(*cursor) or next(filter(None, near), None)
            kept = self._inspected if self._inspected.has(Position) else stage.hero
            self._inspected = under or kept
            parts += ("\n".join(map(_wrapped, report(self._inspected))) for report in reports)
        return "\n\n".join(parts)


def _wrapped(line: str) -> str:
    return fill(line, LONGEST_LINE, subsequent_indent="  ", max_lines=3, placeholder="…")


def _new_text() -> arcade.Text:
    arcade.load_font(resolve(FONT_FILE))
    layout: dict[str, Any] = {"anchor_y": "top", "multiline": True, "width": TEXT_WIDTH}
    return arcade.Text("", 0, 0, font_size=10, font_name="Liberation Mono", **layout)
