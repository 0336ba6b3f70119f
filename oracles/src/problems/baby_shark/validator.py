"""Validates an input of Baby Shark, for an exported problem package."""

from strict import accept, grid, ints, require

(side,) = ints((2, 20))
cells = [cell for row in grid(side, side, 0, 9) for cell in row]
require(7 not in cells and 8 not in cells, "a fish is larger than 6")
require(cells.count(9) == 1, "there is not exactly one shark")
accept()
