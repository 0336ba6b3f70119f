"""Validates an input of Goodbye, Heater!, for an exported problem package."""

from strict import accept, grid, ints, require

rows, cols, _ = ints((2, 20), (2, 20), (1, 1000))
room = grid(rows, cols, 0, 5)
cells = {(r + 1, c + 1): room[r][c] for r in range(rows) for c in range(cols)}
(count,) = ints((0, rows * cols))
walls = set()
for _ in range(count):
    x, y, kind = ints((1, rows), (1, cols), (0, 1))
    beyond = (x, y + 1) if kind else (x - 1, y)
    require(beyond in cells, "a wall is not between two cells")
    walls.add(frozenset([(x, y), beyond]))
require(len(walls) == count, "a wall is listed twice")
require(5 in cells.values(), "there is no watched cell")
require(any(1 <= code <= 4 for code in cells.values()), "there is no heater")
for (x, y), code in cells.items():
    if 1 <= code <= 4:
        front = [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)][code - 1]
        is_open = front in cells and frozenset([(x, y), front]) not in walls
        require(is_open, "a heater faces a wall or the outside")
accept()
