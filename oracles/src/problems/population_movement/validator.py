"""Validates an input of Population Movement, for an exported problem package."""

from strict import accept, grid, ints, require

side, low, high = ints((1, 50), (1, 100), (1, 100))
require(low <= high, "L is greater than R")
rows = grid(side, side, 0, 100)
people = {(r, c): rows[r][c] for r in range(side) for c in range(side)}
# An open border always has a cell beside it that changed the day before.
changed = list(people)
for _ in range(2001):
    shares: dict[tuple[int, int], int] = {}
    for first in changed:
        if first in shares:
            continue
        union = [first]
        shares[first] = 0
        for r, c in union:
            for to in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                is_new = to in people and to not in shares
                if is_new and low <= abs(people[to] - people[r, c]) <= high:
                    shares[to] = 0
                    union.append(to)
        share = sum(people[cell] for cell in union) // len(union)
        shares.update(dict.fromkeys(union, share))
    changed = [cell for cell, share in shares.items() if people[cell] != share]
    people.update(shares)
require(not changed, "people move for more than 2000 days")
accept()
