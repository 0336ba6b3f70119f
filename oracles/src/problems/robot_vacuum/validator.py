"""Validates an input of Robot Vacuum, for an exported problem package."""

from strict import accept, grid, ints, require, rim

rows, cols = ints((3, 50), (3, 50))
row, col, _ = ints((1, rows - 2), (1, cols - 2), (0, 3))
room = grid(rows, cols, 0, 1)
require(rim(room) == {1}, "the outer ring is not all wall")
require(room[row][col] == 0, "the robot starts in a wall")
accept()
