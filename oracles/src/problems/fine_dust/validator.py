"""Validates an input of Fine Dust, for an exported problem package."""

from strict import accept, grid, ints, require

rows, cols, _ = ints((6, 50), (6, 50), (1, 1000))
room = grid(rows, cols, -1, 1000)
purifier = [(r, c) for r in range(rows) for c in range(cols) if room[r][c] == -1]
places = [[(upper, 0), (upper + 1, 0)] for upper in range(2, rows - 3)]
require(purifier in places, "the purifier is missing or misplaced")
accept()
