"""Validates an input of Wizard Shark and the Tornado, for an exported problem package."""

from strict import accept, grid, ints, require

(side,) = ints((3, 499))
require(side % 2 == 1, "N is even")
sand = grid(side, side, 0, 1000)
require(sand[side // 2][side // 2] == 0, "the centre is not 0")
accept()
