import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "pathfinding.md"


def test_the_examples_run():
    text = MANUAL.read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed
