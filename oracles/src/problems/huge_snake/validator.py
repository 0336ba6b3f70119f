"""Validates an input of Huge Snake, for an exported problem package."""

from strict import accept, ints, number, require, words

ints((1, 10**8))
for _ in range(ints((0, 1000))[0]):
    seconds, turn = words(2)
    number(seconds, 1, 2 * 10**8)
    require(turn in ("L", "R"), "a turn is L or R")
accept()
