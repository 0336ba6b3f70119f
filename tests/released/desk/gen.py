"""Prints two numbers, from the seed."""

import sys

print(int(sys.argv[1]) % 50, 7)
