"""Validates an input of Rolling a Die 2, for an exported problem package."""

from strict import accept, grid, ints

rows, cols, _ = ints((2, 20), (2, 20), (1, 1000))
grid(rows, cols, 1, 9)
accept()
