"""The demo's translation. Its header says how to add the texts that it lacks."""

import shutil
from pathlib import Path

import polib
import pytest

from d2kit.arpg.items.item import Item, Rolled
from d2kit.data.translation import PLACEHOLDER, Catalogue, read_catalogue, use_catalogue
from tests.commands import command

CATALOGUE = Path(__file__).parents[2] / "assets/locale/de.po"


@pytest.fixture
def in_german(demo):
    use_catalogue(read_catalogue(demo.content.files, "de"))
    yield demo.content
    use_catalogue(Catalogue({}))


def test_it_lacks_no_text(tmp_path):
    updated = shutil.copy(CATALOGUE, tmp_path)
    command("texts", "demo", updated, "--no-location")
    entries = [entry for entry in polib.pofile(updated) if not entry.obsolete]
    assert len(entries) > 2000
    assert [entry.msgid for entry in entries if not entry.translated()] == []


def test_it_keeps_each_placeholder():
    for entry in polib.pofile(str(CATALOGUE)).translated_entries():
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert sorted(PLACEHOLDER.findall(text)) == sorted(PLACEHOLDER.findall(entry.msgid))


def test_it_joins_the_names_of_items_in_its_own_way(in_german):
    magic = Item(
        id=1, base="dagger", rarity="magic", affixes=(Rolled("ruby", 0), Rolled("of-the-ox", 0))
    )
    assert magic.shown_name(in_german) == "Rubin-Dolch des Ochsen"
    rare = Item(id=2, base="dagger", rarity="rare", own_name=("Raven", "Bite"))
    assert rare.shown_name(in_german) == "Raben-Biss"
