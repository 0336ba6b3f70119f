"""Validates an input of Dragon Curve, for an exported problem package."""

from strict import accept, ints, require

(count,) = ints((1, 20))
for _ in range(count):
    x, y, first, generation = ints((0, 100), (0, 100), (0, 3), (0, 10))
    directions = [first]
    for _ in range(generation):
        directions += [(direction + 1) % 4 for direction in reversed(directions)]
    for direction in directions:
        x += (1, 0, -1, 0)[direction]
        y += (0, -1, 0, 1)[direction]
        require(0 <= x <= 100 and 0 <= y <= 100, "the curve leaves the lattice")
accept()
