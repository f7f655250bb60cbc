"""Run one step of the warm-up, to fill Numba's cache. Arguments: the step, a group, and mods."""

import sys

from d2kit.view.warmup.simulation import STEPS, warm_up_world

STEPS[sys.argv[1]](warm_up_world(*sys.argv[2:]))
