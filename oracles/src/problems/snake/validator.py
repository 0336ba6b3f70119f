"""Validates an input of Snake, for an exported problem package."""

from strict import accept, ints, number, require, words

(side,) = ints((2, 100))
(count,) = ints((0, 100))
apples = {tuple(ints((1, side), (1, side))) for _ in range(count)}
require(len(apples) == count, "two apples share a cell")
require((1, 1) not in apples, "an apple lies on the start cell")
second = 0
for _ in range(ints((1, 100))[0]):
    when, turn = words(2)
    second = number(when, second + 1, 10_000)
    require(turn in ("L", "D"), "a turn is L or D")
accept()
