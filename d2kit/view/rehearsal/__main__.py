"""Play one act, for the sake of what it leaves in Numba's cache."""

import sys

from d2kit.view.rehearsal.simulation import ACTS, bare_world

ACTS[sys.argv[1]](bare_world())
