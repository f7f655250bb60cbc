"""The clock that benchmarks read."""

import sys
import time

cpu_ns = time.perf_counter_ns if sys.platform == "win32" else time.thread_time_ns
"""Processor time ignores what else the machine does, but Windows counts it in 16 ms steps."""
