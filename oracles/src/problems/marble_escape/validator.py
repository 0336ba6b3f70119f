"""Validates an input of Marble Escape 2, for an exported problem package."""

from strict import accept, characters, ints, require, rim

rows, cols = ints((3, 10), (3, 10))
board = characters(rows, cols, "#.ORB")
require(rim(board) == {"#"}, "the outer ring is not all wall")
for symbol in "ORB":
    require("".join(board).count(symbol) == 1, f"there is not exactly one {symbol}")
accept()
