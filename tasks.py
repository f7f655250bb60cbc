"""Project chores: `invoke --list`."""

import ctypes.util
import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig

from invoke import Context, Exit, task

# The drawing and sound tests need these libraries; Debian and Ubuntu ship them in these packages.
SYSTEM_LIBRARIES = {
    "EGL": "libegl1",
    "EGL_mesa": "libgl1-mesa-dri libegl-mesa0",
    "GL": "libgl1",
    "GLU": "libglu1-mesa",
    "fontconfig": "libfontconfig1",
    "openal": "libopenal1",
}


def run(*command: str) -> None:
    signal.signal(signal.SIGINT, lambda number, frame: None)  # Ctrl-C is the child's to handle.
    if code := subprocess.call(command):
        raise Exit(code=code)


def python(module: str, *arguments: str) -> None:
    run(sys.executable, "-m", module, *arguments)


def agrees(question: str) -> bool:
    return sys.stdin.isatty() and input(f"{question} [y/N] ").strip().lower() in ("y", "yes")


def install_system_libraries() -> None:
    if sys.platform != "linux":
        return
    missing = {
        name: debs for name, debs in SYSTEM_LIBRARIES.items() if not ctypes.util.find_library(name)
    }
    if not missing:
        return
    packages = " ".join(missing.values()).split()
    if not shutil.which("apt-get"):
        raise Exit(f"Install these libraries, which the tests need: {', '.join(missing)}")
    sudo = () if os.geteuid() == 0 else ("sudo",)
    install = (*sudo, "apt-get", "install", "--yes", "--no-install-recommends", *packages)
    if sudo and not agrees(f"Run `{shlex.join(install)}`?"):
        raise Exit(
            f"The tests need some system libraries. Install them with: {shlex.join(install)}"
        )
    run(*sudo, "apt-get", "update")
    run(*install)


@task(help={"only": "Run only the tests whose names match."})
def test(context: Context, only: str = "") -> None:
    """Run the tests, on every core."""
    install_system_libraries()
    os.environ["PYTHONUTF8"] = "1"  # Or on Windows the tests would write tables in a code page.
    python("pytest", *(("-k", only) if only else ("-n", "auto", "--dist", "worksteal")))


@task
def lint(context: Context) -> None:
    """Check style, types and the direction of imports."""
    python("ruff", "check")
    python("ruff", "format", "--check")
    python("mypy")
    run(shutil.which("lint-imports", path=sysconfig.get_path("scripts")) or "lint-imports")


@task
def wheels(context: Context) -> None:
    """Check that every supported system and Python can install d2kit from wheels."""
    python("scripts.check_wheels")


@task(help={"ticks": "End each run after so many, and not with the game."})
def digests(context: Context, ticks: int = 0) -> None:
    """Compare the demo's digests with those of an emulated x86 or Arm. Needs Debian's qemu-user."""
    python("scripts.compare_digests", *(["--ticks", str(ticks)] if ticks else []))


@task(
    help={
        "only": "Run only the benchmarks whose names match.",
        "compare": "Show the last saved run beside this one.",
    }
)
def bench(context: Context, only: str = "", compare: bool = False) -> None:
    """Run the benchmarks, and save the results under .benchmarks/."""
    options = ["--benchmark-only", "--benchmark-autosave"]
    if compare:
        options.append("--benchmark-compare")
    python("pytest", "tests/benchmarks", "-k", only, *options)


@task
def demo(context: Context) -> None:
    """Play the bundled game."""
    python("d2kit", "demo")


@task(
    iterable=["only"],
    help={"only": "A recipe or a package of them.", "force": "Bake even what has not changed."},
)
def art(context: Context, only: list[str], force: bool = False) -> None:
    """Bake the demo's art and sound where their scripts have changed. Needs Blender."""
    python("demo.art", *only, *(["--force"] if force else []))
