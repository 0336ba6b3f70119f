"""Validates an input of Teenage Shark, for an exported problem package."""

from strict import accept, ints, require

rows = [ints(*[(1, 16), (1, 8)] * 4) for _ in range(4)]
numbers = {number for row in rows for number in row[::2]}
require(len(numbers) == 16, "two fish have the same number")
accept()
