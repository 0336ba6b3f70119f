"""Validates an input of New Game 2, for an exported problem package."""

from strict import accept, grid, ints, require

side, count = ints((4, 12), (4, 10))
grid(side, side, 0, 2)
cells = {tuple(ints((1, side), (1, side), (1, 4))[:2]) for _ in range(count)}
require(len(cells) == count, "two pieces share a cell")
accept()
