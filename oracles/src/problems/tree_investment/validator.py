"""Validates an input of Tree Investment, for an exported problem package."""

from strict import accept, grid, ints, require

side, count, _ = ints((1, 10), (1, 100), (1, 1000))
grid(side, side, 1, 100)
cells = {tuple(ints((1, side), (1, side), (1, 10))[:2]) for _ in range(count)}
require(len(cells) == count, "two trees share a cell")
accept()
