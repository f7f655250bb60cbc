"""Writing a value back to the table or map that is to give it. A hot reload then takes it up."""

import os
from dataclasses import replace
from pathlib import Path

from d2kit.data.content import Content
from d2kit.data.definitions import TUNING_FILE, Definition, Setting
from d2kit.data.files import FileLayer
from d2kit.data.memo import Memo
from d2kit.engine.game import Game
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.disk import exists, read_file, write_atomically

KIT = Path(__file__).resolve().parents[1]
TYPED = Place("the new value", part="typed")


def find_file(content: Content, name: str) -> tuple[FileLayer, str] | None:
    """Return the game or mod that has the file which errors call `name`, and its path in that."""
    for layer in reversed(content.files.layers):
        path = name.removeprefix(prefix := layer.tree.name_of(()))
        is_inside = name.startswith(prefix) and not Path(path).is_absolute()
        if is_inside and not path.startswith("..") and (file := layer.find(path)):
            return (layer, file.path) if file.name == name else None
    return (content.files.layers[0], name) if name == TUNING_FILE else None


def why_unwritable(content: Content, definition: Definition) -> str:
    """Return the reason that a definition cannot be changed, or "" if it can."""
    if definition.refusal:
        return definition.refusal
    if (found := find_file(content, definition.place.file)) is None:
        return "it is not one of the game's own files"
    layer, path = found
    if not layer.root.is_dir():
        return "it is in a zip"
    if (file := layer.root / path).resolve().is_relative_to(KIT):
        return "it is installed with d2kit"
    return "it is read-only" if exists(file) and not os.access(file, os.W_OK) else ""


def write_back(game: Game, setting: Setting, definition: Definition, text: str) -> None:
    """Have a definition give a new value. Raises `D2KitError`, and then has written nothing."""
    name = definition.place.file
    if reason := why_unwritable(game.content, definition):
        raise ContentError(Place(name), f"this cannot be changed here: {reason}")
    try:
        address, value = setting.read(game.content, text, TYPED)
    except ContentError as error:
        raise D2KitError(error.message) from None
    found = find_file(game.content, name)
    assert found is not None
    layer, path = found

    def read() -> bytes:
        return read_file(layer.root / path, name) if exists(layer.root / path) else b""

    before = read()
    after = definition.rewrite(before, address, value)
    patches = tuple({path: after} if one is layer else {} for one in game.content.files.layers)
    # The game's own cache of forms must go on describing its files as they are on disk.
    trial = replace(game.source, patches=patches).load(replace(game, memo=Memo()))
    definition.check(trial.content)
    if read() != before:
        raise definition.changed_meanwhile()
    if after != before:
        write_atomically(layer.root / path, [after])
