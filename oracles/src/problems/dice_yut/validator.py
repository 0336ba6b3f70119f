"""Validates an input of Dice Yut Game, for an exported problem package."""

from strict import accept, grid

grid(1, 10, 1, 5)
accept()
