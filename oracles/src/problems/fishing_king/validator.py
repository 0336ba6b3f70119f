"""Validates an input of Fishing King, for an exported problem package."""

from strict import accept, ints, require

rows, cols, count = ints((2, 100), (2, 100), (0, 10_000))
ranges = (1, rows), (1, cols), (0, 1000), (1, 4), (1, 10_000)
sharks = [ints(*ranges) for _ in range(count)]
require(len({tuple(shark[:2]) for shark in sharks}) == count, "two sharks share a cell")
require(len({shark[4] for shark in sharks}) == count, "two sharks share a size")
accept()
