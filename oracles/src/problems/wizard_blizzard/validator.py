"""Validates an input of the Blizzard, for an exported problem package."""

from strict import accept, grid, ints, require

side, spells = ints((3, 49), (1, 100))
require(side % 2 == 1, "the side is even")
board = grid(side, side, 0, 3)
row = col = side // 2
require(board[row][col] == 0, "a marble is on the shark's cell")
line = ""
for leg in range(2 * side - 1):
    for _ in range(min(leg // 2 + 1, side - 1)):
        row += (0, 1, 0, -1)[leg % 4]
        col += (-1, 0, 1, 0)[leg % 4]
        line += str(board[row][col])
require("0" not in line.rstrip("0"), "the line has a gap")
require(all(4 * marble not in line for marble in "123"), "four marbles are alike")
for _ in range(spells):
    ints((1, 4), (1, side // 2))
accept()
