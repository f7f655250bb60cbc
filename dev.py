"""Set up .venv if need be, and run a task from tasks.py in it: `python3 dev.py demo`."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED_FROM = ENVIRONMENT / "installed-from.toml"

SYSTEMS = {
    "Windows on x86-64": "x86_64-pc-windows-msvc",
    "macOS on Apple silicon": "aarch64-apple-darwin",
    "macOS on Intel": "x86_64-apple-darwin",
    "Linux on x86-64": "x86_64-manylinux_2_28",
    "Linux on Arm64": "aarch64-manylinux_2_28",
}
"""Where d2kit installs, each with uv's name for it. The `wheels` task checks them."""
WITHOUT_A_WHEEL = {"Linux on Arm64": "pymunk"}
"""All that is ever compiled. Arcade cannot be imported without it."""


def supported_pythons() -> "list[str]":
    """From `requires-python`. This must run on Pythons that are too old to read TOML."""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    [(first, end)] = re.findall(r'requires-python = ">=3\.(\d+),<3\.(\d+)"', project)
    return [f"3.{minor}" for minor in range(int(first), int(end))]


def require_supported_python() -> None:
    pythons, running = supported_pythons(), "{}.{}".format(*sys.version_info)
    if running in pythons:
        return
    commands = [f"python{version}" for version in reversed(pythons)]
    if found := next(filter(shutil.which, commands), None):
        cure = f"Run `{found} dev.py` instead."
    else:
        command = f"py -{pythons[-1]}" if sys.platform == "win32" else commands[0]
        cure = f"Install Python {pythons[-1]}, and run `{command} dev.py`."
    sys.exit(f"d2kit needs Python {pythons[0]} to {pythons[-1]}, and this is {running}. {cure}")


def wheels_only(system: str) -> "list[str]":
    """Options for pip or uv."""
    exception = ["--no-binary", WITHOUT_A_WHEEL[system]] if system in WITHOUT_A_WHEEL else []
    return ["--only-binary", ":all:", *exception]


def install() -> None:
    system = "Linux on Arm64" if sysconfig.get_platform() == "linux-aarch64" else ""
    if package := WITHOUT_A_WHEEL.get(system):
        print(
            f"{package} has no wheel for {system}, so pip may build it. That needs a C compiler and"
            " Python's headers: on Debian and Ubuntu, `sudo apt-get install gcc python3-dev`.",
            flush=True,
        )
    if run("pip", "install", "--quiet", *wheels_only(system), "-e", ".[dev]"):
        sys.exit(
            "pip could not install d2kit. If it found no version of a package, this system may"
            f" have no wheel for it. These do, with a 64-bit Python: {'; '.join(SYSTEMS)}."
        )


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
    install()
    INSTALLED_FROM.write_bytes(home + project)


def run(module: str, *arguments: str) -> int:
    # Ctrl-C reaches the child too. Raised here, it would kill a game that is saving on its way out.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT)


if __name__ == "__main__":
    require_supported_python()
    set_up()
    sys.exit(run("invoke", *(sys.argv[1:] or ["--list"])))
