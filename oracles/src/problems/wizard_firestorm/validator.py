"""Validates an input of Wizard Shark and the Firestorm, for an exported problem package."""

from strict import accept, grid, ints

order, spells = ints((2, 6), (1, 1000))
grid(1 << order, 1 << order, 0, 100)
grid(1, spells, 0, order)
accept()
