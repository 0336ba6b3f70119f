"""Validates an input of 2048 (Easy), for an exported problem package."""

from strict import accept, grid, ints, require

(side,) = ints((1, 20))
tiles = {tile for row in grid(side, side, 0, 1024) for tile in row} - {0}
require(bool(tiles), "the board is empty")
require(tiles <= {2**power for power in range(1, 11)}, "a tile is no power of two")
accept()
