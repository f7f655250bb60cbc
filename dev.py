"""Set up .venv if need be, and run a task from tasks.py in it: `python3 dev.py demo`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED_FROM = ENVIRONMENT / "installed-from.toml"
OLDEST_PYTHON = (3, 11)


def set_up() -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    if INSTALLED_FROM.exists() and INSTALLED_FROM.read_bytes() == project:
        return
    print(f"Installing d2kit and its tools in {ENVIRONMENT}", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    if code := subprocess.call(
        [PYTHON, "-m", "pip", "install", "--quiet", "-e", ".[dev]"], cwd=ROOT
    ):
        sys.exit(code)
    INSTALLED_FROM.write_bytes(project)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("d2kit needs Python 3.11 or later.")
    set_up()
    sys.exit(subprocess.call([PYTHON, "-m", "invoke", *(sys.argv[1:] or ["--list"])], cwd=ROOT))
