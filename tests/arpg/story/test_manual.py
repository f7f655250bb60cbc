import re
from pathlib import Path

from d2kit.testing.plans import plan_as_tmx
from d2kit.tools.check import find_mistakes

DOCS = Path(__file__).parents[3] / "docs"
LEGEND = {
    letter: ("exit", {"exit.to": area})
    for letter, area in zip("FTC", ["field", "town", "cellar"], strict=True)
}
LEGEND |= {"m": "monk", "r": "rat", "n": "novice"}


def test_the_examples_make_a_sound_game(make_game):
    pages = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("story.md", "areas.md"))
    pages = pages[: pages.index("### Regions")]  # The overworld's recipes have their own test.
    tables = "\n".join(re.findall(r"```lisp\n(.*?)```", pages, re.DOTALL))
    files = {
        "assets/maps/town.tmx": plan_as_tmx("F..@..m.n.C", LEGEND),
        "assets/maps/cellar.tmx": plan_as_tmx("T..@..r", LEGEND),
    }
    game = make_game(tables, "@..T", LEGEND, files=files)
    assert len(game.content.tables["quests"]) == 3
    assert [str(mistake) for mistake in find_mistakes(game.source)] == []
