"""Running `d2kit` as a user would, in this process or in another."""

import json
import os
import subprocess
import sys

from click.testing import CliRunner

from d2kit.cli import d2kit


def command(*arguments):
    """A `D2KitError` is raised, where `main` would print it."""
    return CliRunner().invoke(d2kit, list(map(str, arguments)), catch_exceptions=False)


def answer(*arguments):
    result = command(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def in_new_process(*arguments, **environment):
    """Python's own arguments. Gives standard output."""
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
