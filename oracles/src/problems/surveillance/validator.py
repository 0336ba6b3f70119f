"""Validates an input of Surveillance, for an exported problem package."""

from strict import accept, grid, ints, require

rows, cols = ints((1, 8), (1, 8))
office = grid(rows, cols, 0, 6)
cameras = sum(1 <= value <= 5 for row in office for value in row)
require(cameras <= 8, "there are more than 8 cameras")
accept()
