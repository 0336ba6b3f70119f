"""Prints N and then N numbers, from the seed in the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(3, 8)
print(count)
print(*(random.randint(-100, 40) for _ in range(count)))
