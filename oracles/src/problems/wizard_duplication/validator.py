"""Validates an input of Duplication, for an exported problem package."""

from collections import Counter

from strict import accept, ints, require

Cell = tuple[int, int]
WAYS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
BOARD = {(r, c) for r in range(1, 5) for c in range(1, 5)}


def moved(cell: Cell, way: int) -> Cell:
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def steps(cell: Cell) -> list[Cell]:
    return [moved(cell, way) for way in (2, 0, 6, 4) if moved(cell, way) in BOARD]


count, rounds = ints((1, 10), (1, 100))
fish: Counter[tuple[Cell, int]] = Counter()
for _ in range(count):
    row, col, direction = ints((1, 4), (1, 4), (1, 8))
    fish[(row, col), direction - 1] += 1
row, col = ints((1, 4), (1, 4))
shark = (row, col)
fresh: set[Cell] = set()
stale: set[Cell] = set()
for _ in range(rounds):
    free = BOARD - fresh - stale - {shark}
    swum: Counter[tuple[Cell, int]] = Counter()
    worth: Counter[Cell] = Counter()
    for (cell, way), many in fish.items():
        tries = [(moved(cell, (way - i) % 8), (way - i) % 8) for i in range(8)]
        place = next((it for it in tries if it[0] in free), (cell, way))
        swum[place] += many
        worth[place[0]] += many
    walks = [(a, b, c) for a in steps(shark) for b in steps(a) for c in steps(b)]
    worths = [sum(worth[cell] for cell in set(walk)) for walk in walks]
    best = walks[worths.index(max(worths))]
    shark, stale, fresh = best[2], fresh, {cell for cell in best if worth[cell]}
    fish.update({place: many for place, many in swum.items() if place[0] not in best})
    require(sum(fish.values()) <= 1000000, "there are more than 1000000 fish")
accept()
