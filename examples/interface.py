"""A part of the interface: a gauge of the hero's health. Run as a script, it photographs itself."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from d2kit import Health, Plugin
from d2kit.ui import HudPart, Rect, Ui, translate

view = Plugin("gauge")

LEFT, TOP, WIDTH, HEIGHT = 20, 300, 200, 30
GREEN = 0x20A040


@view.screen("gauge")
class Gauge(HudPart):
    def draw(self, ui: Ui) -> None:
        share = self.hero[Health].share
        ui.fill(Rect(LEFT, TOP, WIDTH * share, HEIGHT), GREEN)
        words = translate("Health: {percent}%", percent=round(100 * share))
        ui.text(words, Rect(LEFT, TOP, WIDTH, HEIGHT), align="center")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        mod, picture = Path(folder, "gauge"), Path(folder, "play.png")
        mod.mkdir()
        shutil.copy(__file__, mod / "mod.py")  # A game would list it in its :view-scripts.
        options = ["--mod", mod, "--trust", "gauge", "--size", "1280x720", "--screenshot", picture]
        subprocess.run([sys.executable, "-m", "d2kit", "demo", *options], check=True)
        with Image.open(picture) as frame:
            assert frame.getpixel((LEFT + WIDTH - 5, TOP + 5))[:3] == (0x20, 0xA0, 0x40)
