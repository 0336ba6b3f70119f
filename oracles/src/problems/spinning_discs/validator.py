"""Validates an input of Spinning Discs, for an exported problem package."""

from strict import accept, grid, ints

discs, places, commands = ints((2, 50), (2, 50), (1, 50))
grid(discs, places, 1, 1000)
for _ in range(commands):
    ints((2, discs), (0, 1), (1, places - 1))
accept()
