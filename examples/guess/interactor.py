"""Hides the number in the input file, and allows seven guesses."""

import sys
from pathlib import Path

secret = int(Path(sys.argv[1]).read_text())
for _ in range(7):
    line = sys.stdin.readline().strip()
    if not line.isdigit():
        sys.exit(f"expected a number, but got {line!r}")
    guess = int(line)
    print(
        "right" if guess == secret else "up" if guess < secret else "down", flush=True
    )
    if guess == secret:
        sys.exit(0)
sys.exit("seven guesses were not enough")
