"""Kernel warm-up: a first launch plays a tiny game unseen, so that none is compiled in play."""

WORKER_FLAG = "--compile-kernels"
"""A standalone program has no `-m`, and so its launcher looks for this."""
