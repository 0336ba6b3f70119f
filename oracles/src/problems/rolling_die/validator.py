"""Validates an input of Rolling a Die, for an exported problem package."""

from strict import accept, grid, ints, require

rows, cols, row, col, count = ints((1, 20), (1, 20), (0, 19), (0, 19), (1, 1000))
require(row < rows and col < cols, "the die starts off the map")
require(grid(rows, cols, 0, 9)[row][col] == 0, "the start cell is not 0")
grid(1, count, 1, 4)
accept()
