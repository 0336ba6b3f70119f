"""Validates an input of Adult Shark, for an exported problem package."""

from strict import accept, grid, ints, require

side, count, _ = ints((2, 20), (2, 400), (1, 1000))
board = grid(side, side, 0, count)
numbers = sorted(number for row in board for number in row if number)
require(numbers == list(range(1, count + 1)), "a shark is missing or repeated")
cells = {(r, c) for r in range(side) for c in range(side)}
empty = {(r, c) for r, c in cells if board[r][c] == 0}
for r, c in cells - empty:
    beside = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
    require(bool(beside & empty), "a shark has no empty cell beside it")
grid(1, count, 1, 4)
for preferences in grid(4 * count, 4, 1, 4):
    require(len(set(preferences)) == 4, "a list of preferences repeats a direction")
accept()
