"""Plays the demo here and on an emulated processor of the other kind, and compares the results.

Debian's Python for that processor is unpacked in a temporary folder. Nothing is installed.
"""

import getpass
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

import click

from dev import ROOT
from scripts.uv import uv_pip

HEROES = ("wanderer", "hunter", "ashcaller")
DEBIAN_PACKAGES = ("python3", "libstdc++6")
ONLY_FOR_A_WINDOW = ("arcade", "pyglet")


class Processor(NamedTuple):
    name: str
    debian_name: str
    qemu_model: str


# Under QEMU's AVX2, NumPy's own argsort is wrong. Nehalem has no AVX, and NumPy still runs on it.
OTHER_PROCESSOR = {
    "aarch64": Processor("x86_64", "amd64", "Nehalem"),
    "x86_64": Processor("aarch64", "arm64", "cortex-a72"),
}


def unpack_debian_python(processor: Processor, folder: Path) -> Path:
    """From this machine's own sources, with an apt state of its own. Gives the new root."""
    for name in ("lists/partial", "archives/partial"):
        (folder / name).mkdir(parents=True)
    (folder / "status").touch()
    settings = {
        "APT::Architecture": processor.debian_name,
        "APT::Architectures": processor.debian_name,
        "APT::Sandbox::User": getpass.getuser(),  # No other user may enter the folder.
        "Dir::Cache": folder,
        "Dir::State": folder,
        "Dir::State::status": folder / "status",
    }
    apt = ["apt-get", "-qq", *(f"--option={name}={value}" for name, value in settings.items())]
    download = "install", "--download-only", "--no-install-recommends", *DEBIAN_PACKAGES
    for command in (["update"], download):
        subprocess.run([*apt, *command], check=True)
    for package in (folder / "archives").glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, folder / "root"], check=True)
    return folder / "root"


def emulated_python(processor: Processor, folder: Path) -> list[str | Path]:
    """The command that runs it, with the kit's dependencies."""
    root = unpack_debian_python(processor, folder)
    python = (root / "usr/bin/python3").resolve()
    version = python.name.removeprefix("python")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [one for one in project["dependencies"] if not one.startswith(ONLY_FOR_A_WINDOW)]
    target = "--python-platform", f"{processor.name}-manylinux_2_28", "--python-version", version
    uv_pip("install", "--only-binary", ":all:", "--target", folder / "packages", *target, *wanted)
    # The loader is named outright, since the usual link to it points outside the new root.
    libraries = sorted(root.glob(f"**/lib/{processor.name}-linux-gnu"))
    loader = next(file for path in libraries for file in path.glob("ld-linux-*"))
    return [
        *("env", f"PYTHONHOME={root / 'usr'}", f"PYTHONPATH={folder / 'packages'}"),
        *(f"qemu-{processor.name}", "-cpu", processor.qemu_model),
        *(loader, "--library-path", os.pathsep.join(map(str, libraries)), python),
    ]


def simulate(python: list[str | Path], options: list[str], cache: Path) -> dict[str, Any]:
    command = [*python, "-m", "d2kit", "simulate", "demo", "--bot", "--json", *options]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))


@click.command()
@click.option("--ticks", type=click.IntRange(1), help="End each run after so many.")
def main(ticks: int | None) -> None:
    other = OTHER_PROCESSOR.get(platform.machine())
    if other is None or not all(map(shutil.which, ("apt-get", f"qemu-{other.name}"))):
        sys.exit("This needs Debian on x86-64 or Arm64, and: sudo apt-get install qemu-user")
    limit, differences = ["--ticks", str(ticks)] if ticks else [], 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        emulated = emulated_python(other, folder)
        for seed, hero in enumerate(HEROES, 1):
            options = ["--hero", hero, "--seed", str(seed), *limit]
            here = simulate([sys.executable], options, folder / "native-kernels")
            there = simulate(emulated, options, folder / "emulated-kernels")
            verdict = "the same" if here == there else "DIFFERENT"
            print(f"{hero}, {here['ticks']} ticks: {verdict} on {other.name}", flush=True)
            for key in (key for key in here if here[key] != there[key]):
                print(f"  {key}: {here[key]} here, {there[key]} there")
            differences += here != there
    sys.exit(int(differences > 0))


if __name__ == "__main__":
    main()
