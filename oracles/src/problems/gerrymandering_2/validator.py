"""Validates an input of Gerrymandering 2, for an exported problem package."""

from strict import accept, grid, ints

(side,) = ints((5, 20))
grid(side, side, 1, 100)
accept()
