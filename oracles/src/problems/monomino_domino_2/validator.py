"""Validates an input of Monomino Domino 2, for an exported problem package."""

from strict import accept, ints, require

(count,) = ints((1, 10000))
for _ in range(count):
    kind, row, col = ints((1, 3), (0, 3), (0, 3))
    require((kind, col) != (2, 3) and (kind, row) != (3, 3), "off the red board")
accept()
