"""The Tiled project of a game. Refreshing it keeps whatever the author has added."""

import sys
from pathlib import Path
from typing import Any

from d2kit.data.content import ASSETS
from d2kit.engine.api import Game
from d2kit.engine.saves.files import as_json, read_document
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.disk import write_atomically
from d2kit.tools.tiled_project.classes import ENUM_PREFIX, Json, PropertyTypes, as_object_type
from d2kit.tools.tiled_project.templates import template_files

PROJECT = "game.tiled-project"
SESSION = "game.tiled-session"
"""Without one, Tiled 1.8 ignores a project that is named on its command line."""
OBJECT_TYPES = "game.tiled-types.json"
TEMPLATES = f"{ASSETS}/prefabs"
WRITTEN = f"{TEMPLATES}/.written.json"
"""The classes and files of the last refresh, which the next may therefore replace."""
PLAY = "Play this map"


def write_tiled_project(game: Game, portable: bool = False) -> Path:
    """Write the project. With `portable`, F5 runs the `d2kit` on the path, not this Python."""
    folder = game.source.folder
    if not folder.is_dir():
        raise D2KitError(f"{folder}: a Tiled project needs a game that is a folder")
    types, written = PropertyTypes(game.content), _read(folder / WRITTEN, dict)
    ours = {*written.get("classes", ()), *(one["name"] for one in types.classes)}
    project = _refreshed(_read(folder / PROJECT, dict), types, ours, portable)
    object_types = [*_authors_own(_read(folder / OBJECT_TYPES, list), ours)]
    object_types += map(as_object_type, types.classes)
    templates = template_files(game.content, folder / TEMPLATES)
    for name in templates.keys() - set(written.get("files", ())):
        if (folder / TEMPLATES / name).exists():
            raise D2KitError(f"{folder / TEMPLATES / name}: this would be overwritten; move it")
    files = sorted({*templates, *written.get("files", ())})
    classes = [one["name"] for one in types.classes]
    outputs = {WRITTEN: _json({"classes": classes, "files": files})}
    outputs |= {f"{TEMPLATES}/{name}": data for name, data in templates.items()}
    outputs |= {PROJECT: _json(project), OBJECT_TYPES: _json(object_types)}
    if not (folder / SESSION).exists():
        outputs[SESSION] = _json({"project": PROJECT})
    for path, data in outputs.items():
        # Tiled and a running game both reload whatever is touched.
        if not (folder / path).is_file() or (folder / path).read_bytes() != data:
            write_atomically(folder / path, [data])
    return folder / PROJECT


def _refreshed(old: Json, types: PropertyTypes, ours: set[str], portable: bool) -> Json:
    kept = _authors_own(old.get("propertyTypes", []), ours)
    first_id = max((one.get("id", 0) for one in kept), default=0) + 1
    numbered = enumerate([*types.enums, *types.classes], first_id)
    usual = {"folders": [ASSETS], "objectTypesFile": OBJECT_TYPES}
    commands = [_play_command(portable), *_authors_own(old.get("commands", []), {PLAY})]
    property_types = kept + [{"id": id, **one} for id, one in numbered]
    return usual | old | {"commands": commands, "propertyTypes": property_types}


def _play_command(portable: bool) -> Json:
    """Return the F5 command. `--map` begins play at once, and leaves saves and settings alone."""
    arguments = "run %projectpath --map %mapfile"
    return {
        "name": PLAY,
        "command": "d2kit" if portable else sys.executable,
        "arguments": arguments if portable else f"-m d2kit {arguments}",
        "workingDirectory": "",
        "shortcut": "F5",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _authors_own(entries: Any, ours: set[str]) -> list[Json]:
    if not isinstance(entries, list) or not all(isinstance(one, dict) for one in entries):
        raise ContentError(Place(PROJECT), "this is not as Tiled writes it; mend it or delete it")
    names = ((one, str(one.get("name"))) for one in entries)
    return [one for one, name in names if name not in ours and not name.startswith(ENUM_PREFIX)]


def _read(path: Path, kind: type) -> Any:
    document = read_document(path) if path.exists() else kind()
    if not isinstance(document, kind):
        raise ContentError(Place(str(path)), "this is damaged; mend it or delete it")
    return document


def _json(document: Any) -> bytes:
    return "".join(as_json(document)).encode()
