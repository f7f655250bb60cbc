"""The window's title, icon, size and full-screen mode."""

import sys

import arcade
from PIL import Image
from pyglet.image import ImageData

from d2kit.data.config import Config
from d2kit.engine.settings import Settings
from d2kit.view.widgets import Ui, translate

SMALLEST_WINDOW = (320, 180)
SCREEN_SHARE = 0.85
"""A window that would not fit on the screen takes this much of it."""
FRAME_HEIGHT = 80 if sys.platform == "win32" else 0
"""For the title bar and the taskbar. Other desktops make room for theirs."""
ICON_SIDES = (32, 128)
FASTEST_FRAME = 1 / 1000
MINIMISED_FRAME = 1 / 10


class DesktopWindow:
    """Applies the settings to a window that has a display. Push it on the window as a handler."""

    def __init__(self, window: arcade.Window, ui: Ui, settings: Settings, config: Config) -> None:
        self._window, self._ui, self._settings, self._config = window, ui, settings, config
        self._asked_size = settings.window_size
        self._size_before_fullscreen = window.size
        self.is_minimised = False
        if window.headless:
            return
        is_size_from_settings = window.size == settings.window_size  # rather than from `--size`
        if is_size_from_settings and not self.fits(window.size):
            self._resize(window.size)
        if sys.platform == "darwin":
            _remove_mac_menu()

    def on_hide(self) -> None:
        self.is_minimised = True
        self._window.set_update_rate(MINIMISED_FRAME)

    def on_show(self) -> None:
        self.is_minimised = False
        cap = self._settings.frame_cap
        self._window.set_update_rate(1 / cap if cap else FASTEST_FRAME)

    def fits(self, size: tuple[int, int]) -> bool:
        """Whether a window of this size, with its frame, has room on the screen."""
        width, height = self._screen_size()
        return size[0] <= width and size[1] + FRAME_HEIGHT <= height

    def fit_viewport(self) -> None:
        """Make the viewport cover every pixel of the window. Call it before each frame.

        Arcade does so only on a resize, which a move to a screen of another scale need not be.
        """
        window = self._window
        if window.ctx.screen.viewport == (0, 0, *window.get_framebuffer_size()):
            return
        # It takes points and rounds down, which at a scale such as 175% would lose a pixel.
        ratio = window.get_pixel_ratio()
        width, height = ((side + 0.5) / ratio for side in window.get_framebuffer_size())
        window.viewport = 0, 0, width, height

    def restyle(self, config: Config) -> None:
        self._config = config
        if self._window.headless:
            return
        self._window.set_caption(translate(config.title))
        self._window.set_minimum_size(*SMALLEST_WINDOW)
        if self._ui.has_art(config.icon):
            self._window.set_icon(*(self._icon(side) for side in ICON_SIDES))

    def apply_settings(self) -> None:
        window, settings = self._window, self._settings
        if window.headless:
            return
        if window.fullscreen != settings.fullscreen:
            self._change_mode()
        if not window.fullscreen and self._asked_size != settings.window_size:
            self._asked_size = settings.window_size
            self._resize(settings.window_size)
        window.set_vsync(settings.vsync)
        # In a window on Windows 8 and later, pyglet turns it off and then waits for nothing.
        window.context.set_vsync(window.vsync)
        self.on_show()

    def _change_mode(self) -> None:
        """Toggle full screen. On Linux that makes a new window, which must be set up again."""
        window = self._window
        if not window.fullscreen:
            self._size_before_fullscreen = window.size
        window.dispatch_event("on_deactivate")
        window.set_fullscreen(not window.fullscreen)
        if not window.fullscreen:
            self._resize(self._size_before_fullscreen)
        self.restyle(self._config)

    def _resize(self, size: tuple[int, int]) -> None:
        width, height = self._screen_size()
        zoom = 1.0 if self.fits(size) else SCREEN_SHARE * min(width / size[0], height / size[1])
        if sys.platform == "linux":  # There alone, pyglet takes this size for pixels.
            zoom *= self._window.get_pixel_ratio()
        self._window.set_size(max(round(size[0] * zoom), 1), max(round(size[1] * zoom), 1))

    def _screen_size(self) -> tuple[float, float]:
        """In the units of a window's size. macOS gives it so, and the others in pixels."""
        screen = self._window.screen
        ratio = 1 if sys.platform == "darwin" else self._window.get_pixel_ratio()
        return screen.width / ratio, screen.height / ratio

    def _icon(self, side: int) -> ImageData:
        image = self._ui.art.paint(self._config.icon, (side, side), 1).convert("RGBA")
        bottom_up = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return ImageData(side, side, "RGBA", bottom_up.tobytes())


def _remove_mac_menu() -> None:
    """pyglet's Quit ends the process with nothing saved. Without it, Cmd+Q comes as a key."""
    from pyglet.app.cocoa import NSApplication, NSMenu

    NSApplication.sharedApplication().setMainMenu_(NSMenu.alloc().init())
