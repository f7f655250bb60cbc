"""How soon `d2kit lsp` answers on the demo, as a client sees it. The target is 100 ms."""

from itertools import count

import pytest

from d2kit.engine.locations import demo_folder
from tests.editor import CURSOR, Editor

MONSTERS = demo_folder() / "tables" / "monsters.sexp"
TARGET_SECONDS = 0.1


@pytest.fixture(scope="module")
def editor():
    editor = Editor()
    editor.point_at(MONSTERS, "gnawer").mistakes()
    yield editor
    editor.close()


def typed(editor, text):
    return editor.type(MONSTERS, MONSTERS.read_text(encoding="utf-8") + text)


def within_target(benchmark, request):
    assert benchmark(request)
    assert benchmark.stats["median"] < TARGET_SECONDS


def test_a_key_to_its_mistake(benchmark, editor):
    numbers = count()
    within_target(
        benchmark, lambda: typed(editor, f"(defprefab p{next(numbers)} (helth))").mistakes()
    )


@pytest.mark.parametrize("text", ["(", ":extends ", '(sprite "cr', "(usable ("])
def test_a_key_to_its_completions(benchmark, editor, text):
    within_target(benchmark, lambda: typed(editor, f"(defprefab pot {text}{CURSOR}").completions())


@pytest.mark.parametrize("request_name", ["hover", "definitions", "references"])
def test_navigation(benchmark, editor, request_name):
    typed(editor, "").point_at(MONSTERS, "skeleton :extends").mistakes()
    within_target(benchmark, getattr(editor, request_name))


def test_rename(benchmark, editor):
    typed(editor, "").point_at(MONSTERS, "skeleton :extends").mistakes()
    within_target(benchmark, lambda: editor.renaming("bones"))
