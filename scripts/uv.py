"""Running uv, which can resolve for another system, on the index that pip is configured with."""

import ast
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from dev import ROOT

PIP_SECTIONS = ("global", "install", ":env:")
"""A later one overrides an earlier."""
UV_VARIABLES = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "proxy": "ALL_PROXY",
}


class UvError(Exception):
    """What uv said."""


def uv_pip(*arguments: str | Path, stdin: str = "") -> str:
    """Gives standard output. The arguments follow `uv pip`."""
    command = [sys.executable, "-m", "uv", "--no-python-downloads", "pip", *arguments]
    command += ["--python", sys.executable, "--index-strategy", "unsafe-best-match"]  # As pip.
    environment = os.environ | _configured_variables()
    done = subprocess.run(
        command, input=stdin, env=environment, cwd=ROOT, capture_output=True, text=True
    )
    if done.returncode:
        raise UvError(done.stderr.strip())
    return done.stdout


def uv_variables(pip_config: str) -> dict[str, str]:
    """From the output of `pip config list`."""
    settings = dict(line.split("=", 1) for line in pip_config.splitlines())
    variables = {}
    for section in PIP_SECTIONS:
        for option, variable in UV_VARIABLES.items():
            if value := settings.get(f"{section}.{option}"):
                separator = "," if option == "find-links" else " "
                variables[variable] = separator.join(ast.literal_eval(value).split())
    return variables


@cache
def _configured_variables() -> dict[str, str]:
    command = [sys.executable, "-m", "pip", "config", "list"]
    return uv_variables(subprocess.check_output(command, text=True))
