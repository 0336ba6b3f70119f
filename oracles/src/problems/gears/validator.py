"""Validates an input of Gears, for an exported problem package."""

from strict import accept, characters, ints, require

characters(4, 8, "01")
for _ in range(ints((1, 100))[0]):
    _, direction = ints((1, 4), (-1, 1))
    require(direction != 0, "a direction is 1 or -1")
accept()
