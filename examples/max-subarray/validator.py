"""Exits with 0 only for a valid input."""

import sys

header, numbers = ([int(word) for word in line.split()] for line in sys.stdin)
assert header == [len(numbers)] and numbers
assert all(-100 <= number <= 100 for number in numbers)
