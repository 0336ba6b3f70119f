"""Validates an input of the Rain Dance, for an exported problem package."""

from strict import accept, grid, ints

side, moves = ints((2, 50), (1, 100))
grid(side, side, 0, 100)
for _ in range(moves):
    ints((1, 8), (1, 50))
accept()
