import random

import pytest

from d2kit import ContentError, D2KitError
from d2kit.data.sexp import MAX_TEXT_BYTES, parse, parse_bytes
from d2kit.data.table_file import read_table_file
from d2kit.formats.disk import DiskFile

CLEAN = """\
(deftable charms
  (name power (note "none") tags :index (name))
  (:infinity 0.25 "a (small); thing" (:warm :dry))
  (owl -3))
"""
ROWS = [
    {"name": "infinity", "power": 0.25, "note": "a (small); thing", "tags": ("warm", "dry")},
    {"name": "owl", "power": -3, "note": "none", "tags": None},
]


def read(tmp_path, data):
    file = tmp_path / "charms.sexp"
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_table_file(DiskFile(file))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "; it's (odd\r" + CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t\u00a0"),
        CLEAN.replace("(owl", "\ufeff(owl\u200b"),
        CLEAN.replace("(owl", "#| a #| nested |# (remark |# (OWL"),
        CLEAN.replace("0.25", "1/4").replace("(:warm", "'(warm"),
        CLEAN.replace("0.25", "25e-2").replace("-3", "-3 _") + ";end",
    ],
)
def test_a_table_reads_the_same_however_it_was_typed(tmp_path, text):
    assert read(tmp_path, text) == {"charms": ROWS}


def test_an_accent_is_the_same_letter_however_it_is_encoded():
    assert [node.value for node in parse("\u00e9p\u00e9e E\u0301pe\u0301e", "f")] == ["épée"] * 2


def test_an_option_keeps_all_its_lists_together(tmp_path):
    rows = read(tmp_path, "(defitem ring :modifiers (a 1) (b 2) :value 3 (c))")["defitem"]
    assert rows == [
        {"name": "ring", "modifiers": (("a", 1), ("b", 2)), "value": 3, "body": [("c",)]}
    ]


def test_only_quotes_and_backslashes_are_escapes():
    assert parse(r'"sounds\new.ogg" "a\\b\"c"', "f")[0].value == "sounds\\new.ogg"
    assert parse(r'"a\\b\"c"', "f")[0].value == 'a\\b"c'


def test_what_python_would_call_numbers_are_names():
    assert [node.plain() for node in parse("nan Inf 1_000 T NIL", "f")] == [
        "nan",
        "inf",
        "1_000",
        True,
        None,
    ]


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        (CLEAN.rstrip()[:-1], "1:1", "never closed"),
        (CLEAN + " )", "5:2", "closes nothing"),
        (CLEAN.replace('"none"', '"none'), "2:3", "the string on line 2 lacks its closing quote"),
        (CLEAN.replace('"none"', '"none').replace(";", ""), "2:21", "string is never closed"),
        (CLEAN.replace('"none"', "\u201cnone\u201d"), "2:21", "straight quotes"),
        (CLEAN.replace("(owl -3)", "[owl -3]"), "4:3", "round brackets"),
        (CLEAN.replace("-3", "1/0"), "4:8", "divides by zero"),
        (CLEAN.replace("-3", "1e999"), "4:8", "smaller than"),
        (CLEAN.replace("-3", "(" * 2000), "4:106", "nest 100 deep"),
        (CLEAN.replace("owl", "infinity"), "4:3", "already has a row 'infinity'"),
        (CLEAN.replace("-3", "1 2 3 4"), "4:14", "5 cells"),
        (CLEAN.replace(":index (name)", ":index (nam)"), "2:42", "did you mean 'name'"),
        (CLEAN + "#| open", "5:1", "comment is never closed"),
        (CLEAN.replace("none", "nö").encode("cp1252"), "2", "save the file as UTF-8"),
    ],
)
def test_a_mistake_names_its_place_and_cause(tmp_path, text, where, cause):
    with pytest.raises(D2KitError) as caught:
        read(tmp_path, text)
    assert f"charms.sexp:{where}: " in str(caught.value)
    assert cause in str(caught.value)


def test_an_oversized_file_is_refused_unread():
    with pytest.raises(ContentError, match="16 MB at most"):
        parse_bytes(b" " * (MAX_TEXT_BYTES + 1), "big.sexp")


def test_mutations_give_tables_or_clear_errors(tmp_path):
    rng, outcomes = random.Random(1), set()
    for _ in range(1500):
        text = list(CLEAN)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 3)] = rng.choice(
                [*"()[]\"';:\\#|_ \n\0/.", "", "#|", ":index"]
            )
        try:
            outcomes.add(type(read(tmp_path, "".join(text))))
        except D2KitError as error:
            assert "charms.sexp:" in str(error)
            outcomes.add(D2KitError)
    assert outcomes == {dict, D2KitError}
