"""Validates an input of Wizard Shark and Fireballs, for an exported problem package."""

from strict import accept, ints, require

side, count, _ = ints((4, 50), (0, 2500), (1, 1000))
ranges = (1, side), (1, side), (1, 1000), (1, 1000), (0, 7)
cells = {tuple(ints(*ranges)[:2]) for _ in range(count)}
require(len(cells) == count, "two fireballs share a cell")
accept()
