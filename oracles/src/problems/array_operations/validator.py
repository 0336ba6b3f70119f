"""Validates an input of Array Operations, for an exported problem package."""

from strict import accept, grid, ints

ints((1, 100), (1, 100), (1, 100))
grid(3, 3, 1, 100)
accept()
