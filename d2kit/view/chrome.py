"""What the desktop shows for the game: its window's title, icon, mode and cursor."""

import arcade
from PIL import Image
from pyglet.image import ImageData
from pyglet.window import ImageMouseCursor

from d2kit.data.config import Config
from d2kit.rules.settings import Settings
from d2kit.view.widgets import Ui, translate

SMALLEST_WINDOW = (320, 180)
ICON_SIDES = (32, 128)
FASTEST_FRAME = 1 / 1000
MINIMISED_FRAME = 1 / 10
LARGEST_CURSOR = 128
SYSTEM_CURSORS = {"attack": "crosshair", "talk": "hand", "take": "hand"}


class Chrome:
    """Push it on the window as a handler. A window with no display is left alone."""

    def __init__(self, window: arcade.Window, ui: Ui, settings: Settings) -> None:
        self._window, self._ui, self._settings = window, ui, settings
        self._cursors: dict[tuple[str, float], object] = {}
        self._shown_cursor: tuple[str, float] | None = None
        self._asked_size = settings.window_size
        self.is_minimised = False

    def on_hide(self) -> None:
        self.is_minimised = True
        self._window.set_update_rate(MINIMISED_FRAME)

    def on_show(self) -> None:
        self.is_minimised = False
        cap = self._settings.frame_cap
        self._window.set_update_rate(1 / cap if cap else FASTEST_FRAME)

    def restyle(self, config: Config) -> None:
        self._cursors, self._shown_cursor = {}, None
        if self._window.headless:
            return
        self._window.set_caption(translate(config.title))
        self._window.set_minimum_size(*SMALLEST_WINDOW)
        if self._ui.has_art(config.icon):
            sizes = ((side, side) for side in ICON_SIDES)
            self._window.set_icon(*(self._picture(config.icon, size) for size in sizes))

    def apply_settings(self) -> None:
        window, settings = self._window, self._settings
        if window.headless:
            return
        if window.fullscreen != settings.fullscreen:
            window.set_fullscreen(settings.fullscreen)
        if not window.fullscreen and self._asked_size != settings.window_size:
            self._asked_size = settings.window_size
            window.set_size(*settings.window_size)
        window.set_vsync(settings.vsync)
        self.on_show()

    def show_cursor(self, name: str) -> None:
        """The system draws it, so it keeps up with the hand however slow the frame."""
        key = name, self._ui.scale
        if self._window.headless or key == self._shown_cursor:
            return
        self._shown_cursor = key
        self._window.set_mouse_visible(name != "none")
        if name != "none":
            if key not in self._cursors:
                self._cursors[key] = self._cursor(name)
            self._window.set_mouse_cursor(self._cursors[key])

    def _cursor(self, name: str) -> object:
        ui = self._ui
        art = next(filter(ui.has_art, (f"cursor-{name}", "cursor-point")), None)
        if art is None:
            return self._window.get_system_mouse_cursor(SYSTEM_CURSORS.get(name))
        width, height = ui.size_of(art)
        zoom = min(ui.scale / self._window.get_pixel_ratio(), LARGEST_CURSOR / max(width, height))
        size = max(round(width * zoom), 1), max(round(height * zoom), 1)
        x, y = (round(pixels * zoom / ui.theme.art_scale) for pixels in ui.theme.cursor_tip)
        x, y = min(x, size[0] - 1), min(y, size[1] - 1)
        return ImageMouseCursor(self._picture(art, size), x, size[1] - y, acceleration=True)

    def _picture(self, name: str, size: tuple[int, int]) -> ImageData:
        image = self._ui.art.paint(name, size, 1).convert("RGBA")
        return ImageData(*size, "RGBA", image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes())
