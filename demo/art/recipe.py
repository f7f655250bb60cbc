"""What to bake, and whether it has changed since it was last baked."""

import ast
import hashlib
import importlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import d2kit.tools.bake
from d2kit.formats.sheet_writer import make_compact

ART = Path(__file__).parent
ASSETS = ART.parents[1] / "assets"
BAKER = Path(d2kit.tools.bake.__file__).parent
COMMON = (ART / "easing.py", ART / "palette.py")
STUDIO = (BAKER / "inside" / "studio.py", ART / "materials.py", *COMMON)
"""What every picture rendered by Blender depends on."""


@dataclass(frozen=True)
class Recipe:
    """`bake` makes the `outputs` from the `sources`."""

    name: str
    bake: Callable[[], object]
    sources: Sequence[Path]
    outputs: Sequence[Path]

    def digest(self) -> str:
        """A hash of the sources that ignores the comments and layout of Python files."""
        digest = hashlib.sha256()
        for source in sorted(self.sources, key=lambda path: path.parts[-2:]):
            content = source.read_bytes()
            digest.update(_bare_code(content) if source.suffix == ".py" else content)
        return digest.hexdigest()[:16]


@cache
def _bare_code(script: bytes) -> bytes:
    return ast.unparse(ast.parse(script)).encode()


@cache
def with_imports(script: Path) -> frozenset[Path]:
    """A script, and the art scripts that it depends on."""
    found = {script}
    for node in ast.parse(script.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("demo.art"):
            module = ART.joinpath(*str(node.module).split(".")[2:])
            paths = [module / alias.name for alias in node.names] if module.is_dir() else [module]
            found.update(*(with_imports(path.with_suffix(".py")) for path in paths))
    return frozenset(found - {Path(__file__)})


class Cookbook:
    """The `RECIPES` of one package's `recipes.py`, and the digests that they were baked from."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.recipes: list[Recipe] = importlib.import_module(
            f"demo.art.{self.name}.recipes"
        ).RECIPES
        self._ledger = folder / "baked.json"

    def is_stale(self, recipe: Recipe) -> bool:
        has_outputs = all(output.exists() for output in recipe.outputs)
        return not has_outputs or self._digests().get(recipe.name) != recipe.digest()

    def bake(self, recipe: Recipe) -> None:
        digest = recipe.digest()
        recipe.bake()
        for output in recipe.outputs:
            if output.suffix == ".json" and output.is_relative_to(ASSETS / "sprites"):
                make_compact(output)
        digests = self._digests() | {recipe.name: digest}
        text = json.dumps(digests, indent=2, sort_keys=True) + "\n"
        self._ledger.write_text(text, encoding="utf-8", newline="\n")

    def _digests(self) -> dict[str, str]:
        return json.loads(self._ledger.read_bytes()) if self._ledger.exists() else {}


def cookbooks() -> Iterator[Cookbook]:
    return (Cookbook(path.parent) for path in sorted(ART.glob("*/recipes.py")))
