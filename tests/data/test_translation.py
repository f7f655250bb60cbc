import pytest

from d2kit import ContentError
from d2kit.data.files import Files
from d2kit.data.translation import (
    Catalogue,
    read_catalogue,
    translate,
    translate_count,
    use_catalogue,
)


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


def coins(rule, *forms):
    header = f'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural={rule};\\n"\n\n'
    lines = (f'msgstr[{nth}] "{form}"\n' for nth, form in enumerate(forms))
    return header + 'msgid "A coin"\nmsgid_plural "{count} coins"\n' + "".join(lines)


@pytest.mark.parametrize(
    ("catalogue", "expected"),
    [
        ("", ["A coin", "2 coins", "5 coins"]),
        (entry("{count} coins", "{count} Taler"), ["A coin", "2 Taler", "5 Taler"]),
        (
            coins(
                "n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2", "Moneta", "{count} monety", "{count} monet"
            ),
            ["Moneta", "2 monety", "5 monet"],
        ),
        (coins("10 / (n - 2)", "a", "b"), ["A coin", "2 coins", "5 coins"]),
    ],
)
def test_a_count_takes_its_languages_form(speak, catalogue, expected):
    speak(catalogue)
    assert [translate_count("A coin", "{count} coins", count) for count in (1, 2, 5)] == expected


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
        (coins("__import__('os')", "a", "b"), "utf-8", "de.po: Plural-Forms should be like"),
        (coins("n != 1", "a", "{zahl} b"), "utf-8", r"\{zahl\} is not"),
    ],
)
def test_mistakes_are_placed(speak, text, encoding, message):
    with pytest.raises(ContentError, match=message):
        speak(text, encoding=encoding)
