"""Validates an input of Robots on a Conveyor Belt, for an exported problem package."""

from strict import accept, grid, ints, require

length, quota = ints((2, 100), (1, 200))
require(quota <= 2 * length, "K is larger than 2N")
grid(1, 2 * length, 1, 1000)
accept()
