"""The script that Blender runs: calls the function that a job file names."""

import importlib
import json
import sys
import traceback
from pathlib import Path
from types import ModuleType

import bpy

FIRST_UNSUPPORTED = (5, 0)
"""It has neither `Action.fcurves` nor the scene's compositing nodes."""


def mount(name: str, folder: str) -> None:
    """Make a package importable without its `__init__`, whose imports Blender may lack."""
    package = ModuleType(name)
    package.__path__ = [folder]
    sys.modules[name] = package


def main(job_file: Path) -> None:
    job = json.loads(job_file.read_text(encoding="utf-8"))
    for name, folder in job["packages"].items():
        mount(name, folder)
    from d2kit.errors import D2KitError

    module, function = job["function"].split(":")
    try:
        if bpy.app.version >= FIRST_UNSUPPORTED:
            raise D2KitError(
                f"baking needs a Blender from 3.4 to 4.5, and this is {bpy.app.version_string}; "
                "name another in D2KIT_BLENDER"
            )
        reply = {"result": getattr(importlib.import_module(module), function)(**job["arguments"])}
    except D2KitError as error:
        reply = {"error": str(error)}
    except Exception as error:
        lacks_numpy = isinstance(error, ModuleNotFoundError) and error.name == "numpy"
        advice = "Blender's Python needs NumPy (on Debian, install python3-numpy)"
        reply = {"error": advice if lacks_numpy else traceback.format_exc()}
    Path(job["reply"]).write_text(json.dumps(reply), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[-1]))
