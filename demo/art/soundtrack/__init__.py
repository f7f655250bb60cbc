"""The campaign's music and the sounds of its lands and weathers, which are streamed as Opus.

The three bells are tuned to D, A and F sharp, and each act is in its bell's key. One motif runs
through them all: up a third, and down by steps (D F E D). In the last act it always stops a note
short, for that bell has never been rung. The ending finishes it, on the chord of all three.
"""
