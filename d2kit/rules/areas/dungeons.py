"""The table of dungeons."""

from d2kit.data.content import Content
from d2kit.data.dungeons import Dungeon, Visit, generate_dungeon
from d2kit.formats.tiled import TileMap
from d2kit.rules.plugin import Plugin

plugin = Plugin("dungeons")
plugin.table("dungeons", form="defdungeon")(Dungeon)


def generate(
    content: Content, name: str, seed: int, level: int = 1, above: str = "", below: str = ""
) -> TileMap:
    table = content.table(Dungeon)
    visit = Visit(seed, level, above, below)
    return generate_dungeon(table[name], visit, content.map, table.place(name))
