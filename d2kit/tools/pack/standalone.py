"""Building a standalone program with PyInstaller."""

import shutil
import subprocess
import sys
from collections.abc import Set
from pathlib import Path

from d2kit.engine.api import Game
from d2kit.errors import D2KitError

HERE = Path(__file__).parent
UNNEEDED = (
    *("IPython", "PyInstaller", "dask", "distributed", "matplotlib", "mypy", "pandas"),
    *("pyastar2d", "pytest", "readline", "scipy", "setuptools", "tcod", "tkinter"),
    *("w9_pathfinding", "yaml"),
)
"""What the kit's libraries import only if it happens to be installed."""
LOG_LINES = 20
LAUNCHER = """\
import sys
from pathlib import Path

from d2kit.cli import main

sys.argv[1:1] = ["run", str(Path(__file__).with_name("game")), "--no-reload"]
try:
    main()
except SystemExit as ending:
    # On Windows there is no terminal, and PyInstaller shows an uncaught error in a dialog.
    if sys.stderr is None and isinstance(ending.code, str):
        raise RuntimeError(ending.code) from None
    raise
"""


def freeze(game: Game, name: str, modules: Set[str], files: Path, out: Path) -> Path:
    """Run PyInstaller. `files` is the unpacked game, in a folder beside which it may work."""
    work = files.parent
    wanted = {module.partition(".")[0] for module in modules}
    arguments: list[str | Path] = [
        *("--name", name, "--windowed", "--noupx", "--log-level", "WARN"),
        *("--specpath", work, "--workpath", work / "build", "--distpath", work / "dist"),
        *("--additional-hooks-dir", HERE / "hooks", "--add-data", f"{files.name}:game"),
        *(f"--hidden-import={module}" for module in sorted(modules)),
        *(f"--exclude-module={module}" for module in UNNEEDED if module not in wanted),
    ]
    # A Linux program has no icon of its own. Its window shows the game's, as on any system.
    if game.config.icon and sys.platform != "linux":
        icon = work / f"icon{Path(game.config.icon).suffix}"
        icon.write_bytes(game.content.asset(game.config.icon).read_bytes())
        arguments += ["--icon", icon]
    (work / "launcher.py").write_text(LAUNCHER, encoding="utf-8")
    command = [sys.executable, "-m", "PyInstaller", *arguments, "launcher.py"]
    result = subprocess.run(
        list(map(str, command)), cwd=work, capture_output=True, errors="replace"
    )
    if result.returncode:
        log_tail = result.stderr.splitlines()[-LOG_LINES:]
        raise D2KitError("\n".join(["PyInstaller failed:", *log_tail]))
    program = name + {"win32": ".exe", "darwin": ".app"}.get(sys.platform, "")
    is_bundle = sys.platform == "darwin"
    built = work / "dist" / (program if is_bundle else name)
    shutil.copytree(built, out / program if is_bundle else out, symlinks=True, dirs_exist_ok=True)
    return out / program
