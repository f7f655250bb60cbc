"""Tells PyInstaller what the kit needs."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

NOT_FOR_PLAY = ("d2kit._demo", "d2kit.tools")

# Numba caches a kernel only if it can find its source file.
module_collection_mode = "py"
hiddenimports = collect_submodules("d2kit", lambda name: not name.startswith(NOT_FOR_PLAY))
datas = copy_metadata("d2kit") + collect_data_files(
    "d2kit", excludes=["_demo", "tools", "**/__pycache__"]
)
