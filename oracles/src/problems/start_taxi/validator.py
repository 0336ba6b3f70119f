"""Validates an input of Start Taxi, for an exported problem package."""

from strict import accept, grid, ints, require

side, count, _ = ints((2, 20), (1, 400), (1, 500000))
walls = grid(side, side, 0, 1)
row, col = ints((1, side), (1, side))
require(not walls[row - 1][col - 1], "the taxi is on a wall")
waiting = set()
for _ in range(count):
    r1, c1, r2, c2 = ints(*[(1, side)] * 4)
    require(not walls[r1 - 1][c1 - 1], "the passenger is on a wall")
    require(not walls[r2 - 1][c2 - 1], "the destination is on a wall")
    require((r1, c1) != (r2, c2), "the passenger waits on the destination")
    require((r1, c1) not in waiting, "two passengers wait on one cell")
    waiting.add((r1, c1))
accept()
