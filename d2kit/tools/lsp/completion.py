"""Completing the word at the cursor."""

import re
import typing
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as ItemKind

from d2kit.core.schema import unwrap
from d2kit.data.content import Content
from d2kit.data.sexp import Kind, fold, quote
from d2kit.data.values import Among, Asset, Fact, MayName, Ref
from d2kit.formats.sound import SOUND_SUFFIXES
from d2kit.formats.sprites.folders import ATLAS_SUFFIXES, PICTURE_SUFFIXES
from d2kit.tools.lsp.annotator import Choice, Meaning, Value
from d2kit.tools.lsp.cursor import word_being_typed
from d2kit.tools.lsp.descriptions import describe
from d2kit.tools.lsp.documents import WORD_CHARACTER, Document
from d2kit.tools.lsp.project import Project

MOST_OFFERS = 150
"""Past this, the editor is told to ask again as the word grows."""
SUFFIXES = {
    "map": (".tmx", ".tmj", ".json"),
    "sound": SOUND_SUFFIXES,
    "picture": PICTURE_SUFFIXES,
    "sprite": (".ase", ".aseprite", ".sexp", ".txt", *ATLAS_SUFFIXES, *PICTURE_SUFFIXES),
    "font": (".ttf", ".otf", ".fnt", *PICTURE_SUFFIXES),
}


class Offer(NamedTuple):
    label: str
    kind: ItemKind
    declared: Any = None


def complete(project: Project, document: Document, offset: int) -> types.CompletionList:
    if (word := word_being_typed(project.content, document, offset)) is None:
        return types.CompletionList(False, [])
    kind, start = word.node.kind, word.span[0] + (word.node.kind is Kind.STRING)
    offers = {
        offer.label: offer
        for meaning in word.meanings
        for offer in _offers(project, meaning)
        if _suits(offer, kind)
    }
    fitting = list(offers.values())
    if is_cut_short := len(fitting) > MOST_OFFERS:
        fitting = _likeliest(fitting, document.text[start:offset])[:MOST_OFFERS]
    replaced = document.range_of((start, offset))
    return types.CompletionList(is_cut_short, [_item(one, kind, replaced) for one in fitting])


def _suits(offer: Offer, typed: Kind) -> bool:
    if typed is Kind.STRING:
        return offer.kind in (ItemKind.File, ItemKind.Value)
    return typed is Kind.SYMBOL or offer.kind is not ItemKind.File


def _likeliest(offers: list[Offer], typed: str) -> list[Offer]:
    """Return those that hold the typed letters in order: first, those that hold them together."""
    typed = fold(typed).removeprefix(":")
    in_order = re.compile("".join(f"[^{letter}]*+{letter}" for letter in map(re.escape, typed)))
    matches = (offer for offer in offers if in_order.match(fold(offer.label)))
    return sorted(matches, key=lambda offer: (typed not in fold(offer.label), len(offer.label)))


def _item(offer: Offer, typed: Kind, replaced: types.Range) -> types.CompletionItem:
    label = text = offer.label
    if typed is Kind.KEYWORD and offer.kind is not ItemKind.Property:
        label = text = f":{label}"
    elif typed is Kind.SYMBOL:
        is_one_word = re.fullmatch(f"{WORD_CHARACTER}+", text)
        text = text if is_one_word and offer.kind is not ItemKind.File else quote(text)
    item = types.CompletionItem(label, kind=offer.kind, text_edit=types.TextEdit(replaced, text))
    if offer.declared is not None:
        markdown = describe(offer.label, offer.declared)
        item.documentation = types.MarkupContent(types.MarkupKind.Markdown, markdown)
    return item


def _offers(project: Project, meaning: Meaning) -> Iterator[Offer]:
    if isinstance(meaning, Choice):
        prefix, kind = (":", ItemKind.Property) if meaning.are_options else ("", ItemKind.Function)
        yield from (Offer(prefix + name, kind, one) for name, one in meaning.declared.items())
    elif isinstance(meaning, Value):
        bare, marks, _ = unwrap(meaning.hint)
        if bare is bool:
            yield from (Offer(name, ItemKind.Constant) for name in ("t", "nil"))
        if typing.get_origin(bare) is typing.Literal:
            yield from (Offer(name, ItemKind.EnumMember) for name in typing.get_args(bare))
        for mark in marks:
            if isinstance(mark, Asset):
                suffixes = SUFFIXES.get(mark.kind, "")
                paths = (path for path in project.files.assets if path.lower().endswith(suffixes))
                yield from (Offer(path, ItemKind.File) for path in paths)
            yield from (Offer(name, ItemKind.Value) for name in _names(project.content, mark))


def _names(content: Content, mark: Any) -> Iterable[str]:
    match mark:
        case Ref(table):
            return _keys(content, table)
        case MayName(tables, besides):
            return [*besides, *(key for table in tables for key in _keys(content, table))]
        case Among():
            return sorted(filter(None, content.derived(mark.known)))
        case Fact(tests, sets):
            facts = {tests, sets} - {""}
            marked = ((one, name) for one, name, _ in content.mentions if isinstance(one, Fact))
            return [name for one, name in marked if one.sets or one.tests in facts]
    return ()


def _keys(content: Content, table: str) -> list[str]:
    return [key for key in content.keys_of(table) or () if isinstance(key, str)]
