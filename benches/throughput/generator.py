"""Prints a small Snake input for the seed in the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
side = random.randint(2, 8)
cells = {
    (random.randint(1, side), random.randint(1, side))
    for _ in range(random.randint(0, 6))
}
apples = sorted(cells - {(1, 1)})
print(side, len(apples), sep="\n")
for apple in apples:
    print(*apple)

turns = random.randint(1, 8)
print(turns)
second = 0
for _ in range(turns):
    second += random.randint(1, 3)
    print(second, random.choice("LD"))
