"""Resolves d2kit's dependencies for every supported system and Python. It installs nothing."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from dev import SYSTEMS, supported_pythons, wheels_only
from scripts.uv import UvError, uv_pip


def problem(system: str, python: str) -> str:
    """Why `pip install .` or dev.py would have to compile something there, if either would."""
    resolve = "compile", "pyproject.toml", "--no-header", "--no-annotate"
    target = "--python-platform", SYSTEMS[system], "--python-version", python
    try:
        # pip takes the newest release of each, whether or not it has a wheel.
        newest = uv_pip(*resolve, *target)
        uv_pip(*resolve, "-", "--extra", "dev", *target, *wheels_only(system), stdin=newest)
    except UvError as error:
        return str(error)
    return ""


def main() -> int:
    targets = list(product(SYSTEMS, supported_pythons()))
    with ThreadPoolExecutor(len(targets)) as threads:
        problems = list(threads.map(lambda target: problem(*target), targets))
    for (system, python), found in zip(targets, problems, strict=True):
        print(f"{system}, Python {python}: {found or 'ok'}")
    return int(any(problems))


if __name__ == "__main__":
    sys.exit(main())
