"""The PyInstaller hook: the modules and data files that the kit needs."""

from pathlib import Path

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_submodules,
    copy_metadata,
    get_package_paths,
)

NOT_FOR_PLAY = ("_demo", "tools")

# The kit's checksums are of its source.
module_collection_mode = "pyz+py"
datas = [metadata for name in ("d2kit", "arcade", "numba") for metadata in copy_metadata(name)]
datas += collect_data_files("d2kit", excludes=[*NOT_FOR_PLAY, "**/__pycache__"])
# Plugins are imported by name. `collect_submodules` would skip a package that needs a display.
_kit = Path(get_package_paths("d2kit")[1])
_modules = (file.relative_to(_kit).with_suffix("").parts for file in _kit.rglob("*.py"))
hiddenimports = [
    ".".join(["d2kit", *parts]).removesuffix(".__init__")
    for parts in _modules
    if parts[0] not in NOT_FOR_PLAY
]
hiddenimports += collect_submodules("PIL")  # For mods.
