"""Helpers for a game's own tests. They need no window, and no particular test runner."""

from d2kit.testing.network import LocalNetwork
from d2kit.testing.plans import OPEN_FIELD, plan_as_tmx, plan_files, start_on_plan
from d2kit.testing.sandbox import Sandbox, do, run_for, run_until

__all__ = [
    "OPEN_FIELD",
    "LocalNetwork",
    "Sandbox",
    "do",
    "plan_as_tmx",
    "plan_files",
    "run_for",
    "run_until",
    "start_on_plan",
]
