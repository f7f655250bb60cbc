import pytest

from d2kit import ContentError
from d2kit.data.files import Files
from d2kit.rules.translation import Catalogue, read_catalogue, translate, use_catalogue


@pytest.fixture
def speak(tmp_path):
    def load(*layers, encoding="utf-8"):
        for number, text in enumerate(layers):
            (folder := tmp_path / f"{number}/assets/locale").mkdir(parents=True)
            (folder / "de.po").write_text(text, encoding=encoding)
        files = Files(tmp_path / str(number) for number in range(len(layers)))
        use_catalogue(read_catalogue(files, "de"))

    yield load
    use_catalogue(Catalogue({}))


def entry(original, translated):
    return f'msgid "{original}"\nmsgstr "{translated}"\n\n'


def test_a_mod_adds_to_the_games_catalogue_and_doubtful_entries_are_left_out(speak):
    game = (
        entry("Axe", "Axt")
        + entry("Bow", "Bug")
        + entry("Cap", "")
        + "#, fuzzy\n"
        + entry("Rat", "?")
    )
    speak(game, entry("Bow", "Bogen"))
    assert list(map(translate, ["Axe", "Bow", "Cap", "Rat"])) == ["Axt", "Bogen", "Cap", "Rat"]


def test_values_are_only_text(speak):
    speak(entry("{a} hits {b}", "{b} wird von {a} getroffen"))
    assert translate("{a} hits {b}", a="{b}", b="\\1") == "\\1 wird von {b} getroffen"


def test_what_a_rule_filled_in_finds_its_template(speak):
    speak(
        entry("Requires {1}", "Braucht {1}")
        + entry("Requires level {1}", "Ab Stufe {1}")
        + entry("Axe", "Axt")
    )
    assert [translate("Requires level 3"), translate("Requires Axe")] == [
        "Ab Stufe 3",
        "Braucht Axt",
    ]


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (entry("a", "b") + "nonsense\n", "utf-8", r"de.po:4: expected msgid"),
        (
            entry("a", "b") + entry("Level {level}", "Stufe {stufe}"),
            "utf-8",
            r"de.po:\d: \{stufe\} is not",
        ),
        (entry("Door", "Tür"), "latin-1", "as UTF-8"),
    ],
)
def test_mistakes_are_placed(speak, text, encoding, message):
    with pytest.raises(ContentError, match=message):
        speak(text, encoding=encoding)
