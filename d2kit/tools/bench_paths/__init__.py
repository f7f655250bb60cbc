"""`d2kit bench paths`: the kit's finders and their installed peers, on the same queries."""

from d2kit.tools.bench_paths.cases import load_cases
from d2kit.tools.bench_paths.report import Report
from d2kit.tools.bench_paths.runner import run

__all__ = ["Report", "load_cases", "run"]
