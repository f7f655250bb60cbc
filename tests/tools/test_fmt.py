"""`d2kit fmt`."""

import random

import pytest
from click.testing import CliRunner

from d2kit.cli import d2kit
from d2kit.data.sexp import parse
from d2kit.tools.layout import laid_out
from d2kit.tools.new import create_game

UNTIDY = """

;;; Rats.
(defprefab   rat :extends monster ; small
      (health :max 3
    :on-death (sound squeak)
  (spawn flea) )


   ;; It bites.
 (brain (attack)
 (wander)
 )
)
(deftable items
(name label value)
(axe "Axe" 10)  (longsword "Long  sword" 5) ; dear
#| (club "Club"
      1) |#
(ring _ 100))"""
TIDY = """;;; Rats.
(defprefab rat :extends monster  ; small
  (health :max 3
          :on-death (sound squeak)
                    (spawn flea))

  ;; It bites.
  (brain (attack)
         (wander)))
(deftable items
  (name       label          value)
  (axe        "Axe"          10)
  (longsword  "Long  sword"  5)  ; dear
  #| (club "Club"
      1) |#
  (ring       _              100))
"""


def fmt(*arguments):
    return CliRunner().invoke(d2kit, ["fmt", *map(str, arguments)])


def test_it_indents_aligns_and_keeps_comments():
    assert laid_out(UNTIDY) == TIDY


def test_a_long_line_is_broken_between_its_parts():
    parts = [f"(stats :armor-of-the-{number} {number})" for number in range(5)]
    assert (
        laid_out(f"(defprefab rat {' '.join(parts)})")
        == "\n  ".join(["(defprefab rat", *parts]) + ")\n"
    )


def test_a_bracket_after_a_comment_stays_out_of_it():
    assert laid_out("(a b ; why\n)") == "(a b  ; why\n  )\n"


def scribble(stream, depth=0):
    gaps = [" ", " ", "  ", "\n", "\n\n\n", " ; (a\n", ' #| "b #| |#\n|# ', "\n;; |# c\n", " '"]
    atoms = ["a", ":key", "Long-Name", "1/2", '"x ; \\" y"', '"two\nlines"', "竜" * 9, "deftable"]
    if depth > 4 or (depth and stream.random() < 0.6):
        return stream.choice(atoms)
    items = (stream.choice(gaps) + scribble(stream, depth + 1) for _ in range(stream.randrange(8)))
    head = stream.choice(["", "defskill", "deftable t"])
    return f"({head}{''.join(items)}{stream.choice(gaps[:-1])})"


@pytest.mark.parametrize("seed", range(4))
def test_any_text_keeps_its_meaning_and_its_comments_and_settles(seed):
    stream = random.Random(seed)
    for _ in range(100):
        text = scribble(stream) + " " + scribble(stream)
        tidy = laid_out(text)
        assert str(parse(tidy, "")) == str(parse(text, ""))
        assert sorted("".join(tidy.split())) == sorted("".join(text.split()))
        assert laid_out(tidy) == tidy


def test_a_file_keeps_its_mark_and_its_line_ends(tmp_path):
    file = tmp_path / "tables" / "Rats.SEXP"
    file.parent.mkdir()
    file.write_bytes(UNTIDY.replace("\n", "\r\n").encode("utf-8-sig"))
    assert fmt(tmp_path, "--check").exit_code == 1
    assert fmt(tmp_path).output == f"Laid out {file}\n"
    assert file.read_bytes() == TIDY.replace("\n", "\r\n").encode("utf-8-sig")
    assert fmt(tmp_path, "--check").exit_code == 0


def test_a_broken_file_is_named_and_left_and_the_rest_are_laid_out(tmp_path):
    (tmp_path / "a.sexp").write_text("(a\n  (b)")
    (tmp_path / "b.sexp").write_text("(a  b)")
    result = fmt(tmp_path)
    assert result.exit_code == 1
    assert "a.sexp:1:1: this '(' is never closed" in result.stderr
    assert [file.read_text() for file in sorted(tmp_path.iterdir())] == ["(a\n  (b)", "(a b)\n"]


def test_a_new_game_is_laid_out_already(tmp_path):
    create_game(tmp_path)
    assert fmt(tmp_path, "--check").output == "Nothing to change.\n"
