"""The Python that the player has agreed to run: a file in their data for each agreement.

A zip is known by all that it holds, and an installed folder by all its Python. Any other folder
is an author's, and is known by where it is, so that an edit needs no new agreement.
"""

import hashlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from d2kit.data.file_layers import holder_of
from d2kit.data.files import Files
from d2kit.data.zip_digests import verify_zip
from d2kit.engine.locations import data_folder, demo_folder, is_installed
from d2kit.errors import ContentError, D2KitError
from d2kit.formats.disk import is_file, is_folder, write_atomically


def is_trusted(root: Path) -> bool:
    """Whether the Python in a game's or a mod's folder or zip may run without a question."""
    try:
        return _is_bundled(root) or is_file(_agreement(root))
    except ContentError:
        return False


def trust(root: Path) -> None:
    """Record that the player agrees. Raises `D2KitError` if that cannot be read or written."""
    write_atomically(_agreement(root), [bytes(root.resolve()), b"\n"])


def trust_if_possible(root: Path) -> None:
    """For what the player has just made. If their data cannot be written, they will be asked."""
    with suppress(D2KitError):
        trust(root)


def distrust(root: Path) -> None:
    _agreement(root).unlink(missing_ok=True)


def is_working_folder(root: Path) -> bool:
    """Whether it is a folder that an author may be working in, and not something installed."""
    return is_folder(root) and not is_installed(root)


def _is_bundled(root: Path) -> bool:
    """Whether it came with the program that is running: the demo, or a standalone build's game."""
    bundle = getattr(sys, "_MEIPASS", None)
    # In a macOS bundle it is a link, which leads out of that folder.
    is_in_bundle = bundle and Path(os.path.normpath(root)).is_relative_to(bundle)
    return bool(is_in_bundle) or root.resolve() == demo_folder().resolve()


def _agreement(root: Path) -> Path:
    digest = hashlib.sha256(json.dumps(_identity(root)).encode()).hexdigest()
    return data_folder() / "trusted" / digest


def _identity(root: Path) -> list[object]:
    files = Files([root])
    if not is_folder(root):
        return ["zip", verify_zip(holder_of(root)).digest]
    if is_working_folder(root):
        return ["folder", str(root.resolve()), root.stat().st_ino]
    scripts = {file.path: file.read_bytes() for file in files.listing(".", ".py")}
    digests = {path: hashlib.sha256(code).hexdigest() for path, code in scripts.items()}
    return ["installed", str(root.resolve()), digests]
