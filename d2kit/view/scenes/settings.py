"""The settings, which take effect as they are changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from d2kit.core import Range
from d2kit.data.theme import Control, is_pad
from d2kit.data.translation import language_names, translatable, translate
from d2kit.engine.api import Plugin
from d2kit.engine.interface import listed_controls
from d2kit.engine.settings import DEAD_ZONES, GAMMAS, SHAKES
from d2kit.view.app import App
from d2kit.view.input.buttons import button_label
from d2kit.view.online import online_switches
from d2kit.view.scenes.sheet import GAP, Choice, Question, Sheet
from d2kit.view.widgets import Rect, Ui, chooser, scrolled_rows, slider, tabs, was_clicked, well

plugin = Plugin("settings")

Row = tuple[str, Callable[[Ui, Rect], None]]
"""A label, and what to draw beside it."""

PAGES = (
    translatable("Display"),
    translatable("Sound"),
    translatable("Controls"),
    translatable("Accessibility"),
)
COLOR_VISIONS = {
    "usual": translatable("Usual"),
    "protan": translatable("Red-weak (protan)"),
    "deutan": translatable("Green-weak (deutan)"),
    "tritan": translatable("Blue-weak (tritan)"),
}
MODES = {"hold": translatable("Hold"), "toggle": translatable("Toggle")}
VOLUMES = {
    "master": translatable("Everything"),
    "music": translatable("Music"),
    "effects": translatable("Effects"),
    "ambience": translatable("Ambience"),
    "interface": translatable("Interface"),
}
WINDOW_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
FRAME_CAPS = (30, 60, 120, 144, 240, 0)
INTERFACE_SCALES = (0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0)
TAB_HEIGHT, ROW_HEIGHT, ROW_GAP = 40, 36, 6
LABEL_SHARE = 0.42
SHARES, SLIDER_STEP = Range(0, 1), 0.05
TIMEOUT_SECONDS, TRIAL_RUMBLE_SECONDS = 6, 0.2
UNBINDABLE = ("escape", "pad-start", "pad-guide", "pad-stick-")


@plugin.screen("settings")
class SettingsScene(Sheet):
    title = translatable("Settings")
    size, least_height = (740, 580), 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._languages = language_names(app.game.content.files)

    def on_exit(self) -> None:
        self.app.save_settings()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        turn = self.app.inputs.take("next-page") - self.app.inputs.take("previous-page")
        self.page = (self.page + turn) % len(PAGES)

    def fill(self, ui: Ui, room: Rect) -> None:
        strip, room = room.cut_top(TAB_HEIGHT)
        self.page = tabs(ui, strip, [translate(page) for page in PAGES], self.page, GAP)
        page = (self._display, self._sound, self._controls, self._accessibility)[self.page]
        rows = page()
        reset = [Choice(translate("Usual controls"), self._reset)] if page == self._controls else []
        room = self.footer(
            ui, room.cut_top(GAP if ui.is_cramped else 2 * GAP)[1], *reset, self.back()
        )
        gap = ROW_GAP / 3 if ui.is_cramped else ROW_GAP
        for index, row in scrolled_rows(
            ui, room.inset(GAP, 0), len(rows), ROW_HEIGHT, gap, self.page
        ):
            (text, draw), (label, field) = rows[index], row.cut_left(row.width * LABEL_SHARE)
            ui.text(text, label, 19)
            draw(ui, field)

    def _display(self) -> list[Row]:
        settings = self.app.settings
        fitting = {*filter(self.app.desktop.fits, WINDOW_SIZES), settings.window_size}
        sizes = {one: "{} \u00d7 {}".format(*one) for one in sorted(fitting)}
        caps = {cap: str(cap or translate("None")) for cap in (*FRAME_CAPS, settings.frame_cap)}
        scales = {
            one: f"{one:.0%}" for one in sorted({*INTERFACE_SCALES, settings.interface_scale})
        }
        rows: list[Row] = [
            # First, so that it stays in view whatever it is set to.
            (translate("Interface scale"), partial(self._choose, "interface_scale", scales)),
            (translate("Full screen"), partial(self._choose, "fullscreen", _switch())),
            (translate("Window size"), partial(self._choose, "window_size", sizes)),
            (translate("Vertical sync"), partial(self._choose, "vsync", _switch())),
            (translate("Frame limit"), partial(self._choose, "frame_cap", caps)),
            (translate("Gamma"), partial(self._slide, "gamma", GAMMAS)),
        ]
        if len(self._languages) > 1:
            rows.append((translate("Language"), partial(self._choose, "language", self._languages)))
        for name, label in online_switches(self.app.game.config).items():
            rows.append((label, partial(self._choose, name, _switch())))
        return rows

    def _sound(self) -> list[Row]:
        rows: list[Row] = [
            (translate(VOLUMES[bus]), partial(self._set_volume, bus)) for bus in VOLUMES
        ]
        if "hud" in self.app.game.content.plugins.included:
            rows.append((translate("Subtitles"), partial(self._choose, "subtitles", _switch())))
        return rows

    def _controls(self) -> list[Row]:
        rows = listed_controls(self.app.game.content)
        return [(translate(row.label), partial(self._bind, row)) for row in rows]

    def _accessibility(self) -> list[Row]:
        content, slide = self.app.game.content, self._slide
        visions = {name: translate(label) for name, label in COLOR_VISIONS.items()}
        rows: list[Row] = [
            (translate("Colour vision"), partial(self._choose, "color_vision", visions))
        ]
        if "spatial" in content.plugins.included:
            rows.append((translate("Screen shake"), partial(slide, "screen_shake", SHAKES)))
            rows.append((translate("Flashes and flicker"), partial(slide, "flashing", SHARES)))
        lasting = (row for row in listed_controls(content) if row.mode != "press")
        return [
            *rows,
            (translate("Left stick dead zone"), partial(slide, "left_dead_zone", DEAD_ZONES)),
            (translate("Right stick dead zone"), partial(slide, "right_dead_zone", DEAD_ZONES)),
            (translate("Rumble"), self._set_rumble),
            *((translate(row.label), partial(self._set_mode, row)) for row in lasting),
        ]

    def _choose(self, name: str, labels: Mapping[Any, str], ui: Ui, field: Rect) -> None:
        values, value = list(labels), getattr(self.app.settings, name)
        index = values.index(value) if value in values else 0
        if (chosen := chooser(ui, field, list(labels.values()), index, key=name)) != index:
            setattr(self.app.settings, name, values[chosen])
            self.app.apply_settings()

    def _slide(self, name: str, limits: Range, ui: Ui, field: Rect) -> None:
        value = _percentage(ui, field, getattr(self.app.settings, name), limits, name)
        setattr(self.app.settings, name, value)

    def _set_rumble(self, ui: Ui, field: Rect) -> None:
        before = self.app.settings.rumble
        self._slide("rumble", SHARES, ui, field)
        if self.app.settings.rumble != before:
            self.app.apply_settings()
            ui.inputs.rumble(1, TRIAL_RUMBLE_SECONDS)

    def _set_mode(self, control: Control, ui: Ui, field: Rect) -> None:
        toggles, labels = control.name in ui.inputs.toggles, list(map(translate, MODES.values()))
        if chooser(ui, field, labels, toggles, ("mode", control.name)) != toggles:
            self.app.settings.modes[control.name] = "hold" if toggles else "toggle"
            self.app.apply_settings()

    def _set_volume(self, bus: str, ui: Ui, field: Rect) -> None:
        mixer = self.app.mixer
        if (volume := _percentage(ui, field, mixer.volumes[bus], SHARES, bus)) != mixer.volumes[
            bus
        ]:
            mixer.volumes[bus] = self.app.settings.volumes[bus] = volume
            ui.play_sound("click")

    def _bind(self, control: Control, ui: Ui, field: Rect) -> None:
        bound = self.app.inputs.bindings[control.name]
        for on_pad, cell in zip((False, True), field.columns(2, ROW_GAP), strict=True):
            touch = ui.region(cell, (control.name, on_pad))
            well(ui, cell, touch)
            labels = ", ".join(button_label(name) for name in bound if is_pad(name) == on_pad)
            color = ui.theme.heading if labels else ui.theme.faint
            ui.text(labels or "\u2013", cell.inset(GAP, 0), color=color, align="center")
            if was_clicked(ui, touch):
                self.app.scenes.push(Rebinding(self.app, control, on_pad))

    def _reset(self) -> None:
        self.app.settings.bindings.clear()
        self.app.apply_settings()


class Rebinding(Question):
    """Waits for the button to bind. It has no buttons on screen, so that any may be chosen."""

    def __init__(self, app: App, control: Control, on_pad: bool) -> None:
        asked = translate("Press a key or a mouse button.")
        super().__init__(
            app, control.label, translate("Press a button on the gamepad.") if on_pad else asked
        )
        self._control, self._on_pad, self._time_left = control, on_pad, float(TIMEOUT_SECONDS)

    def update(self, seconds: float) -> None:
        app = self.app
        self._time_left -= seconds
        if app.inputs.take("pause") or self._time_left < 0:
            self.close()
        for name in app.inputs.presses:
            if is_pad(name) == self._on_pad and not name.startswith(UNBINDABLE):
                app.settings.rebind(app.game.content, self._control.name, name)
                app.apply_settings()
                app.inputs.take_all()
                self.close()
                break

    def draw(self, ui: Ui) -> None:
        with ui.inert():  # or the panel would take a click that is meant as the answer
            super().draw(ui)

    def footer(self, ui: Ui, room: Rect, *choices: Choice) -> Rect:
        line, rest = room.cut_bottom(ROW_HEIGHT)
        hint = translate("{key} cancels", key=self.app.inputs.label("pause"))
        ui.text(hint, line, 17, ui.theme.faint, "italic", "center")
        return rest


def _switch() -> dict[bool, str]:
    return {False: translate("Off"), True: translate("On")}


def _percentage(ui: Ui, field: Rect, value: float, limits: Range, key: str) -> float:
    number, track = field.cut_right(60)
    value = slider(ui, track, value, limits.low, limits.high, SLIDER_STEP, key)
    ui.text(f"{value:.0%}", number, align="right")
    return value
