#!/usr/bin/env python3
"""Reads canonical judge text from standard input: exit code 42 if it is valid, else 43."""

import re
import sys
from collections.abc import Sequence
from typing import NoReturn, TypeVar

T = TypeVar("T")
LINES = sys.stdin.buffer.read().decode("latin-1").split("\n")
lines_read = 0


def require(holds: bool, cause: str) -> None:
    if not holds:
        print(f"line {lines_read}: {cause}", file=sys.stderr)
        sys.exit(43)


def words(count: int) -> list[str]:
    """The next line, which holds so many words with one space between them."""
    global lines_read
    lines_read += 1
    require(lines_read < len(LINES), "the input ends too soon")
    found = LINES[lines_read - 1].split(" ")
    require(len(found) == count, f"expected {count} values with single spaces")
    return found


def number(word: str, low: int, high: int) -> int:
    is_number = re.fullmatch("0|-?[1-9][0-9]{0,18}", word) is not None
    require(is_number and low <= int(word) <= high, f"{word!r} is not in {low}..{high}")
    return int(word)


def ints(*ranges: tuple[int, int]) -> list[int]:
    return [number(word, *limits) for word, limits in zip(words(len(ranges)), ranges)]


def grid(rows: int, cols: int, low: int, high: int) -> list[list[int]]:
    return [ints(*[(low, high)] * cols) for _ in range(rows)]


def characters(rows: int, cols: int, alphabet: str) -> list[str]:
    board = []
    for _ in range(rows):
        (row,) = words(1)
        fits = len(row) == cols and set(row) <= set(alphabet)
        require(fits, f"expected {cols} characters out of {alphabet}")
        board.append(row)
    return board


def rim(board: Sequence[Sequence[T]]) -> set[T]:
    """The values on a board's outer ring."""
    return {*board[0], *board[-1], *(row[side] for row in board for side in (0, -1))}


def accept() -> NoReturn:
    require(LINES[lines_read:] == [""], "more follows the end of the input")
    sys.exit(42)


characters(4, 8, "01")
for _ in range(ints((1, 100))[0]):
    _, direction = ints((1, 4), (-1, 1))
    require(direction != 0, "a direction is 1 or -1")
accept()
