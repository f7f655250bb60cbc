"""Libraries that only some options need."""

from importlib.util import find_spec

import click


def require_extra(module: str, extra: str, needed_by: str) -> None:
    if not find_spec(module):
        raise click.ClickException(f"{needed_by} needs {module}: pip install 'd2kit[{extra}]'")
