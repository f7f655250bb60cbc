"""Set up .venv if need be, and run a task from tasks.py in it: `python3 dev.py demo`."""

import os
import signal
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
    """Again whenever the dependencies change, the clone moves, or its Python goes."""
    home, project = b"# %s\n" % bytes(ROOT), (ROOT / "pyproject.toml").read_bytes()
    installed = INSTALLED_FROM.read_bytes() if INSTALLED_FROM.exists() else b""
    is_sound = PYTHON.exists() and installed.startswith(home)
    if is_sound and installed == home + project:
        return
    print(f"Installing d2kit and its tools in {ENVIRONMENT}", flush=True)
    if not is_sound:  # Only an environment that this script filled is emptied first.
        venv.create(ENVIRONMENT, clear=bool(installed), with_pip=True, symlinks=os.name != "nt")
    if code := run("pip", "install", "--quiet", "-e", ".[dev]"):
        sys.exit(code)
    INSTALLED_FROM.write_bytes(home + project)


def run(module: str, *arguments: str) -> int:
    # Ctrl-C reaches the child too. Raised here, it would kill a game that is saving on its way out.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("d2kit needs Python 3.11 or later.")
    set_up()
    sys.exit(run("invoke", *(sys.argv[1:] or ["--list"])))
