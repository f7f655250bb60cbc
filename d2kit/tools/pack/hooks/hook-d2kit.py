"""The PyInstaller hook: the modules and data files that the kit needs."""

from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata, get_package_paths

NOT_FOR_PLAY = ("_demo", "tools")

# Numba caches a kernel only if it can find its source file.
module_collection_mode = "py"
datas = copy_metadata("d2kit")
datas += collect_data_files("d2kit", excludes=[*NOT_FOR_PLAY, "**/__pycache__"])
# Plugins are imported by name. `collect_submodules` would skip a package that needs a display.
_kit = Path(get_package_paths("d2kit")[1])
_modules = (file.relative_to(_kit).with_suffix("").parts for file in _kit.rglob("*.py"))
hiddenimports = [
    ".".join(["d2kit", *parts]).removesuffix(".__init__")
    for parts in _modules
    if parts[0] not in NOT_FOR_PLAY
]
