"""The tables that items are made from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from d2kit.arpg.stats.boosts import Modifier, Reaction, StatName
from d2kit.core import Amount, Chance, Count, Range, setting
from d2kit.data.values import (
    WHITE,
    Among,
    Color,
    Name,
    PictureFile,
    Ref,
    Roll,
    SoundName,
    SpriteFile,
    Text,
)
from d2kit.engine.api import Content, Plugin
from d2kit.engine.effects import HeroCondition, HeroEffects, refuse_nil

plugin = Plugin("catalogue")
plugin.defaults(Path(__file__).with_name("items.sexp"), needed=("prefabs",))

MOST_SOCKETS, LARGEST_STACK = 8, 9999

ItemName = Annotated[str, Ref("items")]
SoughtItem = Annotated[str, Ref("items", tests="items")]
RarityName = Annotated[str, Ref("rarities")]
UniqueName = Annotated[str, Ref("uniques")]
FieldName = Annotated[str, Ref("item-fields")]
Side = Annotated[int, Range(1, 8)]
Sockets = Annotated[int, Range(0, MOST_SOCKETS)]
Requirements = tuple[tuple[StatName, float], ...]
FieldValues = tuple[tuple[FieldName, Amount], ...]


@plugin.table("items", form="defitem")
@dataclass(frozen=True)
class BaseItem:
    """An item before any magic."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    description: Text = setting("A line for its tooltip.", "")
    icon: PictureFile = setting("Its picture in a bag, and on the ground if it has no other.", "")
    ground: Name = setting("Its stance in the `pickup` prefab's sprite. Else its name.", "")
    size: tuple[Side, Side] = setting("Its width and height in a bag.", (1, 1))
    kind: Name = setting("Decides which slots take it, and which affixes.", "")
    tags: tuple[Name, ...] = setting("More words for loot, affixes and conditions to ask for.", ())
    level: Count = setting("The area level from which it drops.", 1)
    weight: Amount = setting("How often it drops. With 0, only by name.", 10.0)
    value: Count = setting("Its price in gold.", 0)
    requires: Requirements = setting("The stats needed to wear it.", ())
    modifiers: tuple[Modifier, ...] = setting("What wearing it does to stats.", ())
    reactions: tuple[Reaction, ...] = setting("What wearing it does on a hit, kill or hurt.", ())
    blocks: Annotated[str, Ref("slots")] = setting("A second slot that it takes up.", "")
    attack: Annotated[str, Ref("skills", lends_source=True)] = setting(
        "The plain attack of its wielder.", ""
    )
    weapon_class: Name = setting("What its blows sound like.", "")
    armor_class: Name = setting("What blows on its wearer sound like.", "")
    layers: tuple[Name, ...] = setting("The layers of its wearer's sprite that show it.", ())
    on_use: HeroEffects = setting("What using it up does.", ())
    if_: HeroCondition = setting("What must hold for it to be used.", None)
    quest: bool = setting("Whether it can be neither sold nor dropped.", False)
    min_level: Count = setting("The level needed to put it on.", 0)
    wearer: HeroCondition = setting("What must hold of whoever puts it on, such as a class.", None)
    fields: FieldValues = setting("Its fields, and what they start at: `(charges 3)`.", ())
    stack: Annotated[int, Range(1, LARGEST_STACK)] = setting("How many share one place.", 1)
    reusable: bool = setting("Whether it is kept when it is used.", False)
    sockets: Sockets = setting("The most sockets that it can have.", 0)
    rarity: RarityName = setting("The rarity that it has, where none is rolled.", "")
    ground_sprite: SpriteFile = setting("Its sprite on the ground, in place of the `pickup`'s.", "")
    on_pick_up: HeroEffects = setting("What happens when a hero takes it, or is given it.", ())
    value_per_level: Amount = setting("Added to its value for each level after the first.", 0.0)
    sells_for: Count | None = setting("What vendors pay for it, in place of their share.", None)
    sound: SoundName = setting("It is picked up, moved or put on. Else the usual sounds.", "")
    shareable: bool = setting("Whether it may go in a shared tab of the stash.", True)

    def __post_init__(self) -> None:
        refuse_nil("requires", (stat for stat, _ in self.requires))
        if self.stack > 1 and (self.fields or self.sockets):
            raise ValueError("the items of a :stack are all alike, so have no :fields or :sockets")

    def answers_to(self, words: tuple[str, ...]) -> bool:
        """Whether its name, kind or a tag is among the words. With no words, any item fits."""
        return not words or not {self.name, self.kind, *self.tags}.isdisjoint(words)


def _item_words(content: Content) -> set[str]:
    words = {word for row in content.table(BaseItem) for word in (row.name, row.kind, *row.tags)}
    return words | {slot.kind for slot in content.tables["slots"]}


ItemWord = Annotated[str, Among("item, kind or tag", _item_words)]


@plugin.table("rarities")
@dataclass(frozen=True)
class Rarity:
    """An item rarity. Items that cannot be worn have the first, unless they name another."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    color: Color = setting("The colour of its items' names.", WHITE)
    weight: Amount = setting("How often it is rolled. `magic-find` raises all but the first.", 1.0)
    affixes: Roll = setting("How many affixes its items have.", Roll(0))
    price: Amount = setting("Multiplies its items' value.", 1.0)
    unique: bool = setting("Whether its items come from the `uniques` table.", False)
    unidentified: bool = setting("Whether its items must be identified when they drop.", False)
    named: bool = setting("Whether its items get a name from `item-names`.", False)
    socket_chance: Chance = setting("How often its items come with sockets.", 0.0)
    pickup: Annotated[str, Ref("prefabs", having="pickup")] = setting(
        "The prefab that its items lie on the ground as. Else `pickup`.", ""
    )
    drop_sound: SoundName = setting("One of its items lands. Else the usual sound.", "")


@plugin.table("affixes", form="defaffix")
@dataclass(frozen=True)
class Affix:
    name: Name = setting("Its key.")
    label: Text = setting("What it adds to an item's name.", "")
    place: Literal["prefix", "suffix"] = setting("Which end of the name.", "prefix")
    level: Count = setting("The item level from which it appears.", 1)
    weight: Amount = setting("How often it is rolled.", 10.0)
    on: tuple[ItemWord, ...] = setting("The kinds or tags that may have it. If none, all.", ())
    modifiers: tuple[Modifier, ...] = setting("One item never has two on the same stat.", ())
    reactions: tuple[Reaction, ...] = setting("What it does on a hit, kill or hurt.", ())
    description: Text = setting("Says what its reactions do.", "")
    requires: Requirements = setting("The stats needed to wear it.", ())
    min_level: Count = setting("The level needed to put it on.", 0)
    wearer: HeroCondition = setting("What must hold of whoever puts it on, such as a class.", None)
    fields: FieldValues = setting("Its fields, and what they start at: `(charges 3)`.", ())

    def __post_init__(self) -> None:
        refuse_nil("requires", (stat for stat, _ in self.requires))


@plugin.table("uniques", form="defunique")
@dataclass(frozen=True)
class Unique:
    name: Name = setting("Its key.")
    base: ItemName = setting("What it is made on.")
    label: Text = setting("Its name on screen.", "")
    level: Count = setting("The item level from which it drops.", 1)
    weight: Amount = setting("How often it drops. With 0, only by name.", 10.0)
    modifiers: tuple[Modifier, ...] = setting("What it adds to its base's.", ())
    reactions: tuple[Reaction, ...] = setting("What it does on a hit, kill or hurt.", ())
    description: Text = setting("Says what its reactions do.", "")
    lore: Text = setting("A line of its story.", "")
    requires: Requirements = setting("The stats needed to wear it.", ())
    min_level: Count = setting("The level needed to put it on.", 0)
    wearer: HeroCondition = setting("What must hold of whoever puts it on, such as a class.", None)
    fields: FieldValues = setting("Its fields, and what they start at: `(charges 3)`.", ())
    icon: PictureFile = setting("Its picture in a bag. Else its base's.", "")
    ground: Name = setting("Its stance in the `pickup` prefab's sprite. Else its base's.", "")
    sockets: Sockets = setting("How many sockets it has.", 0)
    rarity: RarityName = setting("Which `:unique` rarity it drops as. Else the first.", "")

    def __post_init__(self) -> None:
        refuse_nil("requires", (stat for stat, _ in self.requires))
        refuse_nil("base", [self.base])


@plugin.table("item-fields", form="deffield")
@dataclass(frozen=True)
class ItemField:
    """A number that an item carries and effects change: charges, durability or a kill count."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name in a tooltip. With none, it is not shown.", "")
    on: tuple[ItemWord, ...] = setting("The kinds or tags that have it without naming it.", ())
    start: Amount = setting("What it starts at on those.", 0.0)
    capped: bool = setting("Whether it can never be more than it started at.", False)
    breaks: bool = setting("Whether an item is broken, and does nothing, while it is 0.", False)
    reactions: tuple[Reaction, ...] = setting("Added to each worn item that has it.", ())


@plugin.table("item-names")
@dataclass(frozen=True)
class ItemNames:
    """Words for the names of items of a `:named` rarity. Each gets a prefix and a suffix."""

    name: Name = setting("Its key.")
    place: Literal["prefix", "suffix"] = setting("Which end of the name.", "prefix")
    on: tuple[ItemWord, ...] = setting("The kinds or tags that may have them. If none, all.", ())
    words: tuple[Text, ...] = setting("The words to choose among.", ())


@plugin.rules("items")
@dataclass(frozen=True)
class ItemRules:
    drop_sound: SoundName = setting("An item lands.", "")
    pick_up_sound: SoundName = setting("An item is picked up.", "")
    gold_sound: SoundName = setting("Gold lands, or is picked up.", "")
    equip_sound: SoundName = setting("An item is put on.", "")
    gold_sprites: tuple[tuple[Count, SpriteFile], ...] = setting(
        'Sprites for heaps of gold, each with the least that it shows: `(25 "heap.png")`.', ()
    )

    dual_wielding: tuple[Modifier, ...] = setting("What holding two weapons adds.", ())
