"""The inspector's lines for what authors write: components' settings, rows and rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from d2kit.core.schema import Field, unwrap
from d2kit.data.content import Content
from d2kit.data.decode import Decoder, record_fields, settings_of
from d2kit.data.definitions import (
    Address,
    Definition,
    GivenOverrides,
    Setting,
    component_definitions,
    row_definitions,
    rules_definitions,
)
from d2kit.data.text_edits import run_of
from d2kit.data.values import Ref
from d2kit.engine.api import Context, World, hero
from d2kit.engine.effects import BY_HERO
from d2kit.engine.write_back import KIT, find_file
from d2kit.errors import Place
from d2kit.view.debug.details import Detail, brief, conditions_in, described


def short_place(content: Content, place: Place) -> str:
    """Return `file:line`, with a mod's file under the mod's name and the kit's under `d2kit`."""
    name = place.file
    if (found := find_file(content, name)) and found[0] is not content.files.layers[0]:
        name = f"{found[0].name}/{found[1]}"
    elif Path(name).is_absolute() and (path := Path(name).resolve()).is_relative_to(KIT):
        name = path.relative_to(KIT.parent).as_posix()
    return f"{name}:{place.line}" if place.line else name


def origin_of(content: Content, setting: Setting, owner: str) -> str:
    """Say where a value is written. The definition is named unless it is the `owner`'s own."""
    if (origin := setting.origin) is None:
        return "default"
    definition, node = origin
    is_in_table = not isinstance(definition, GivenOverrides)
    place = short_place(content, run_of(node)[0].place if is_in_table else definition.place)
    return ", ".join(filter(None, [definition.label if definition.label != owner else "", place]))


def settings_in(
    field: Field, component: str, definitions: Sequence[Definition], value: Any
) -> Iterator[tuple[Setting, Any]]:
    """Yield a component's setting with its value, after one for each key if it is a mapping."""
    whole = Address(field, component)
    for key, item in value.items() if whole.is_new_pair and value else ():
        yield Setting(whole._replace(key=str(key)), definitions), item
    yield Setting(whole, definitions), value


def setting_detail(world: World, setting: Setting, owner: str) -> Detail:
    """Return a value's line, which unfolds into the rows and prefabs that it names."""
    address, content = setting.address, world.content
    if address.is_new_pair:
        return Detail(address.field.key, "add...", setting=setting)
    label, note = address.key or address.field.key, origin_of(content, setting, owner)
    return Detail(label, setting.text(), list(_named(world, setting)), note, setting=setting)


def _named(world: World, setting: Setting) -> Iterator[Detail]:
    plugins, origin = world.content.plugins, setting.origin
    decoder = Decoder(plugins.words, plugins.components)
    if origin:
        decoder.converter(setting.address.hint)(origin[1])
    named = ((mark.table, key) for mark, key, _ in decoder.mentions if isinstance(mark, Ref))
    for table, key in dict.fromkeys(named):
        if table == "prefabs":
            yield Detail(key, "prefab", prefab_details(world, key))
        else:
            yield Detail(key, f"row of {table}", row_details(world, table, key))


def prefab_details(world: World, name: str) -> Iterator[Detail]:
    content = world.content
    for key, values in content.prefabs[name].components.items():
        definitions = component_definitions(content, name, key)
        lines = [
            setting_detail(world, setting, name)
            for field in settings_of(content.plugins.components[key])
            for setting, _ in settings_in(field, key, definitions, values.get(field.name))
        ]
        yield Detail(key, summary(lines), lines)


def summary(lines: Sequence[Detail]) -> str:
    return " ".join(f":{one.label} {one.value}" for one in lines if one.note not in ("", "default"))


def row_details(world: World, table: str, key: Any) -> Iterator[Detail]:
    """Yield a line for each cell of a row."""
    content = world.content
    if (row := content.tables[table].get(key)) is None:
        return
    if not ((schema := content.plugins.tables.get(table)) and schema.key):
        place = short_place(content, content.tables[table].place(key))
        yield from (replace(one, note=place) for one in described("", row).children)
        return
    fields = [field for field in record_fields(schema.row) if field.key not in schema.key]
    yield from _cells(world, row, fields, row_definitions(content, table, key))


def rules_details(world: World, name: str) -> Iterator[Detail]:
    rules = world.content.rule_sets[name]
    kind: type = type(rules)
    return _cells(world, rules, record_fields(kind), rules_definitions(world.content, name))


def _cells(
    world: World, record: Any, fields: Sequence[Field], definitions: Sequence[Definition]
) -> Iterator[Detail]:
    for field in fields:
        owner = definitions[0].label if definitions else ""
        line = setting_detail(world, Setting(Address(field), definitions), owner)
        value = getattr(record, field.name)
        if BY_HERO in unwrap(field.hint)[1]:
            line.children = [*conditions_in(Context.of(world, hero(world)), value), *line.children]
        line.value = line.value or brief(value)
        yield line


def table_details(world: World, table: str) -> Iterator[Detail]:
    for key in world.content.tables[table].rows:
        yield Detail(brief(key), children=row_details(world, table, key))
