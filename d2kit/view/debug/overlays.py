"""Turning overlays on and off, and drawing those that are on."""

import time
from typing import Any

import arcade
from arcade.resources import resolve

from d2kit.view.debug import diagrams
from d2kit.view.debug.timings import Timings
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
KEYS = {f"f{number}": name for number, name in enumerate(DIAGRAMS, 1)} | {"f9": "timings"}

FONT_FILE = ":system:fonts/ttf/Liberation/Liberation_Mono_Regular.ttf"
MARGIN = 8
TEXT_WIDTH = 640
BACKING = (0, 0, 0, 190)
REFRESH_SECONDS = 0.25
"""Laying out text is slow, and nobody can read it faster."""


class Overlays:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.shown: set[str] = set()
        self._draw = diagrams.DebugDraw(stage)
        self._timings = Timings()
        self._text: arcade.Text | None = None
        self._written_at = self._drawn_at = 0.0

    def take_keys(self, inputs: Inputs) -> None:
        """Toggle an overlay for each of its keys that is pressed and not bound to an action."""
        for button, name in KEYS.items():
            if (
                button in inputs.presses
                and not inputs.is_bound(button)
                and inputs.take_button(button)
            ):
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
        """Return the overlays' text."""
        stage = self._stage
        point = stage.to_world(*cursor)
        names = [f"{button.upper()} {name}" for button, name in KEYS.items() if name in self.shown]
        parts = ["\n".join([*names, f"cursor {point.x:.2f} {point.y:.2f}"])]
        if "timings" in self.shown:
            counts = f"{len(stage.world.entities)} entities, {len(stage.renderer.drawn)} quads"
            parts.append(f"{counts}, {stage.effects.count} particles\n{self._timings}")
        return "\n\n".join(parts)


def _new_text() -> arcade.Text:
    arcade.load_font(resolve(FONT_FILE))
    layout: dict[str, Any] = {"anchor_y": "top", "multiline": True, "width": TEXT_WIDTH}
    return arcade.Text("", 0, 0, font_size=10, font_name="Liberation Mono", **layout)
