"""Calls a Python function inside a headless Blender."""

import importlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from d2kit.errors import D2KitError

LAUNCH_SCRIPT = Path(__file__).parent / "inside" / "launch.py"
MACOS_BLENDER = "/Applications/Blender.app/Contents/MacOS/Blender"
LOG_LINES_SHOWN = 8


def find_blender() -> str | None:
    """Return the program that `D2KIT_BLENDER` names, or else the installed Blender."""
    if chosen := os.environ.get("D2KIT_BLENDER"):
        return shutil.which(chosen)
    return shutil.which("blender") or shutil.which(MACOS_BLENDER)


def run_in_blender(function: str, **arguments: Any) -> Any:
    """Call `package.module:function` in a fresh Blender. Arguments and result travel as JSON."""
    blender = find_blender()
    if blender is None:
        raise D2KitError("baking needs Blender: put it on PATH, or name it in D2KIT_BLENDER")
    packages = {"d2kit", function.partition(".")[0]}
    with TemporaryDirectory() as folder:
        job_file, reply_file = Path(folder, "job.json"), Path(folder, "reply.json")
        job = {
            "function": function,
            "arguments": arguments,
            "packages": {name: importlib.import_module(name).__path__[0] for name in packages},
            "reply": reply_file,
        }
        job_file.write_text(json.dumps(job, default=os.fspath), encoding="utf-8")
        log = _run(blender, job_file)
        if not reply_file.exists():
            raise D2KitError("\n".join(["Blender stopped early:", *log[-LOG_LINES_SHOWN:]]))
        reply = json.loads(reply_file.read_text(encoding="utf-8"))
    if "error" in reply:
        raise D2KitError(reply["error"])
    return reply["result"]


def _run(blender: str, job_file: Path) -> list[str]:
    options = ["--background", "--factory-startup", "--disable-autoexec", "-noaudio"]
    threads = ["--threads", os.environ.get("D2KIT_BAKE_THREADS", "0")]
    # Debian's Blender finds its standard library through the first `python3` on PATH,
    # which must not be a virtual environment's.
    path = os.pathsep.join([str(Path(blender).parent), os.environ.get("PATH", "")])
    finished = subprocess.run(
        [blender, *options, *threads, "--python", LAUNCH_SCRIPT, "--", job_file],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PATH": path},
        encoding="utf-8",
        errors="replace",
    )
    return finished.stdout.splitlines()
