"""`Content`: a game's loaded tables, prefabs and asset caches. A reload makes a new one."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, TypeVar

from d2kit.core.world import Blueprint
from d2kit.data.config import ModManifest
from d2kit.data.decode import Decoder, Mention
from d2kit.data.file_layers import leaves_root
from d2kit.data.files import Files
from d2kit.data.layered_sprites import is_layered, load_layered
from d2kit.data.plugin import DataPlugin
from d2kit.data.prefabs import ChangeReader, Prefab
from d2kit.data.sexp import Kind, Node, SourceText, parse
from d2kit.data.sprites import GridSheet, SpriteAsset, load_sprite
from d2kit.data.tables import Mistakes, Row, Table
from d2kit.data.values import Among, Asset, Call, Ref, calls_in
from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.disk import path_key, tidy_path
from d2kit.formats.resource import Resource
from d2kit.formats.tiled import TileMap, TilesetCache, read_map

Loaded = TypeVar("Loaded")
ASSETS = "assets"
GRID_SHEETS = "grid-sheets"
GENERATED_MAPS_KEPT = 8
_CODE = Place("Python", part="text given by code")


@dataclass
class Content:
    files: Files
    plugins: DataPlugin
    tables: dict[str, Table[Any]]
    rule_sets: dict[str, Any]
    prefabs: dict[str, Prefab]
    mentions: list[Mention]
    fingerprint: str
    """Changes with the text of any table."""
    sprites: dict[str, SpriteAsset] = field(default_factory=dict)
    maps: dict[str, TileMap] = field(default_factory=dict)
    generated: dict[Hashable, TileMap] = field(default_factory=dict)
    loose_maps: dict[str, Resource] = field(default_factory=dict)
    """Maps from outside the game, such as one named on the command line, by their paths."""
    has_mistakes: bool = False
    """If so, rows may be missing, and it is fit only for finding more mistakes."""
    forms: list[tuple[int, Node]] = field(default_factory=list)
    """Each form in the order read, with its layer: 0 for the kit's, 1 for the game's, then mods."""
    mods: tuple[ModManifest, ...] = ()
    """One for each layer of `files` after the first."""

    def __post_init__(self) -> None:
        # By class name, so that a script's classes find their rows after it reloads.
        self._by_row: dict[str, Any] = {
            row: self._table_for(row, name) for row, name in self.plugins.row_classes.items()
        } | {type(rules).__name__: rules for rules in self.rule_sets.values()}
        self._blueprints: dict[tuple[str, str], Blueprint] = {("", ""): {}}
        self._derived: dict[Hashable, Any] = {}
        self.override_mentions: dict[tuple[str, str], list[Mention]] = {}
        """By prefab and overrides, for each blueprint that has been asked for."""
        self._descendants: dict[str, dict[str, None]] = {}
        self._tilesets: TilesetCache = {}

    def table(self, row: type[Row]) -> Table[Row]:
        """Return the table declared with this row class. `tables[name]` finds any by name."""
        return self._by_row[row.__name__]

    def _table_for(self, row_class: str, name: str) -> Table[Any]:
        """A plugin finds no rows in a table whose name a later one has taken for another use."""
        is_same = any(one.__name__ == row_class for one in self.plugins.tables[name].row.__mro__)
        return self.tables[name] if is_same else Table(name, {}, {})

    def rules(self, record: type[Row]) -> Row:
        """Return the constants of this class: its defaults, if no plugin now declares it."""
        return self._by_row.get(record.__name__) or record()

    def keys_of(self, table: str) -> Collection[Any] | None:
        """Return the keys of a table or of `prefabs`, or None if the game has no such table."""
        if table == "prefabs":
            return self.prefabs
        return self.tables[table].rows if table in self.tables else None

    def derived(self, build: Callable[..., Loaded], *keys: Hashable) -> Loaded:
        """Return `build(content, *keys)`, cached until the next reload."""
        if (build, keys) not in self._derived:
            self._derived[build, keys] = build(self, *keys)
        return self._derived[build, keys]

    @cached_property
    def calls(self) -> list[Call]:
        """Every use of a word in the tables, each once."""
        rows = tuple(table.rows for table in self.tables.values())
        parts = tuple(prefab.components for prefab in self.prefabs.values())
        return list({id(call): call for call in calls_in((rows, self.rule_sets, parts))}.values())

    def kin_of(self, prefab: str) -> Set[str]:
        """Return the names of a prefab, if it exists, and of all that extend it."""
        if prefab not in self._descendants:
            found = [prefab] if prefab in self.prefabs else []
            kin = self._descendants[prefab] = dict.fromkeys(found)
            for name in found:
                children = [child for child in self._children_of.get(name, ()) if child not in kin]
                kin |= dict.fromkeys(children)
                found += children
        return self._descendants[prefab].keys()

    @cached_property
    def _children_of(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for prefab in self.prefabs.values():
            for parent in prefab.parents:
                children[parent].append(prefab.name)
        return children

    def asset(self, path: str) -> Resource:
        return self.files.get(f"{ASSETS}/{path}")

    def has_asset(self, path: str) -> bool:
        in_game = tidy_path(f"{ASSETS}/{path}")
        return not leaves_root(in_game) and self.files.exists(in_game)

    def mentioned(self, kind: str) -> list[str]:
        """Return the sorted paths of the files of one kind, such as "sound", that tables name."""
        wanted = Asset(kind)
        assets = (one for one in self.mentions if isinstance(one.mark, Asset))
        return sorted({path for mark, path, _ in assets if mark == wanted})

    def sprite(self, path: str) -> SpriteAsset:
        """Return a sprite's layers and timing, read on first use. No picture is decoded."""
        if path not in self.sprites:
            self.sprites[path] = self._read_sprite(path)
        return self.sprites[path]

    def _read_sprite(self, path: str) -> SpriteAsset:
        if is_layered(path):
            return load_layered(self.asset(path), path, self.sprite)
        return load_sprite(self.asset(path), self.grid_sheet(path))

    def grid_sheet(self, path: str) -> GridSheet | None:
        row = self.tables[GRID_SHEETS].get(path) if GRID_SHEETS in self.tables else None
        return row and row.sheet

    def map(self, path: str) -> TileMap:
        if path not in self.maps:
            file = self.loose_maps.get(path) or self.asset(path)
            self.maps[path] = read_map(file, self._tilesets)
        return self.maps[path]

    def generated_map(self, recipe: Hashable, generate: Callable[[], TileMap]) -> TileMap:
        """Return `generate()`, cached while the recipe and the files that it read are unchanged."""
        if recipe not in self.generated:
            self.generated[recipe] = generate()
            if len(self.generated) > GENERATED_MAPS_KEPT:
                del self.generated[next(iter(self.generated))]
        return self.generated[recipe]

    def blueprint(self, prefab: str, overrides: str = "", place: Place = _CODE) -> Blueprint:
        """Return a prefab's components, with `overrides` applied."""
        if (prefab, overrides) not in self._blueprints:
            self._blueprints[prefab, overrides] = self._resolve(prefab, overrides, place)
        return self._blueprints[prefab, overrides]

    def _resolve(self, prefab: str, overrides: str, place: Place) -> Blueprint:
        if prefab and prefab not in self.prefabs:
            raise ContentError(place, unknown("prefab", prefab, self.prefabs))
        decoder, mistakes = Decoder(self.plugins.words, self.plugins.components), Mistakes()
        reader = ChangeReader(decoder)
        changes = reader.read(parse(overrides, place), mistakes)
        if changes.extends:
            raise ContentError(place, "give the prefab as the object's class, not with :extends")
        for mistake in (*mistakes, *self.unknown_among(decoder.mentions)):
            raise mistake
        blueprint = changes.apply(self.prefabs[prefab].components if prefab else {})
        reader.check_complete(blueprint, Node(Kind.LIST, [], SourceText("", place)))
        self.override_mentions[prefab, overrides] = decoder.mentions
        return blueprint

    def read(self, hint: Any, text: str, place: Place = _CODE) -> Any:
        """Parse text as a value of any type that tables hold."""
        decoder, nodes = Decoder(self.plugins.words, self.plugins.components), parse(text, place)
        whole = nodes[0] if len(nodes) == 1 else Node(Kind.LIST, nodes, SourceText(text, place))
        value = decoder.converter(hint)(whole)
        for mistake in self.unknown_among(decoder.mentions):
            raise mistake
        return value

    def unknown_among(
        self, mentions: Iterable[Mention], broken: Mapping[str, set[Any]] | None = None
    ) -> Iterable[ContentError]:
        """Yield an error for each reference to a row, prefab or file that does not exist."""
        for mark, value, node in mentions:
            if isinstance(mark, Ref):
                if (known := self.keys_of(mark.table)) is None:
                    yield node.error(
                        f"this needs the table '{mark.table}', whose plugin is left out"
                    )
                elif value not in known and value not in (broken or {}).get(mark.table, ()):
                    kind = "prefab" if mark.table == "prefabs" else f"row of {mark.table}"
                    yield node.error(unknown(kind, value, known))
            elif isinstance(mark, Among):
                if value not in self.derived(mark.known) and not any((broken or {}).values()):
                    yield node.error(unknown(mark.kind, value, self.derived(mark.known)))
            elif isinstance(mark, Asset):
                try:
                    file = self.asset(value)
                    if not (file.exists() or (mark.kind == "sprite" and file.is_folder())):
                        yield node.error(self.files.missing(f"{ASSETS}/{value}"))
                except ContentError as error:
                    yield node.error(error.message)

    def take_over(self, old: "Content", changed: Iterable[str], mistakes: Mistakes) -> None:
        """Inherit the cached sprites and maps of `old`, reading again those that changed.

        One that no table names may be in use no more, so a mistake in it is left for its user.
        """
        paths = [PurePosixPath(path_key(tidy_path(path))) for path in changed]
        names = {path.name for path in paths}
        folders = {part for path in paths for part in path.parts}
        named = {mention.value for mention in self.mentions if isinstance(mention.mark, Asset)}

        def is_unchanged(files: Iterable[str]) -> bool:
            return names.isdisjoint(map(file_name, files))

        def read_again(read: Callable[[str], object], path: str) -> None:
            with (mistakes if path in named else Mistakes()).noted():
                read(path)

        self.loose_maps = old.loose_maps
        self.generated = {
            recipe: tile_map
            for recipe, tile_map in old.generated.items()
            if is_unchanged(tile_map.files)
        }
        for path, sprite in old.sprites.items():
            is_same = is_unchanged(sprite.files) and self.grid_sheet(path) == old.grid_sheet(path)
            is_same &= folders.isdisjoint(map(file_name, sprite.folders))
            if is_same and not is_layered(path):  # That would read its layers from `old`.
                self.sprites[path] = sprite
            else:
                read_again(self.sprite, path)
        for path, tile_map in old.maps.items():
            if is_unchanged(tile_map.files):
                self.maps[path] = tile_map
            else:
                read_again(self.map, path)


def file_name(path: str) -> str:
    """Return a file's name with no folder, so that it also matches a mod's file that hides it."""
    return path_key(posixpath.basename(tidy_path(path)))
