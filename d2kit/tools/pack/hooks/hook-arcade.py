"""In place of Arcade's own hook, which adds FFmpeg on macOS and a second copy of pymunk."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl.provider"]
hiddenimports += ["arcade.easing", "arcade.gui", "arcade.particles"]  # For mods.
datas = collect_data_files(
    "arcade", includes=["VERSION", "resources/system"], excludes=["**/Kenney"]
)
