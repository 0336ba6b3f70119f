"""Validates an input of Fishbowl Tidying, for an exported problem package."""

from strict import accept, grid, ints, require

bowls, _ = ints((4, 100), (0, 10))
require(bowls % 4 == 0, "the number of bowls is no multiple of 4")
grid(1, bowls, 1, 10000)
accept()
