"""Validates an input of Shark Middle School, for an exported problem package."""

from strict import accept, grid, ints

side, colours = ints((1, 20), (1, 5))
grid(side, side, -1, colours)
accept()
