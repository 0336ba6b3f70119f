"""Validates an input of Cubing, for an exported problem package."""

from strict import accept, ints, require, words

MOVES = {face + sign for face in "UDFBLR" for sign in "+-"}

for _ in range(ints((1, 100))[0]):
    for move in words(ints((1, 1000))[0]):
        require(move in MOVES, f"{move!r} is not a move")
accept()
