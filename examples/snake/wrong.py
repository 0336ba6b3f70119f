"""Snake (3190), with a mistake: the start cell is never marked as body."""

from collections import deque

EMPTY, APPLE, BODY = 0, 1, 2
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up

n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    row, col = map(int, input().split())
    board[row - 1][col - 1] = APPLE
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = 1 if side == "D" else -1

snake = deque([(0, 0)])
r = c = d = second = 0
while True:
    second += 1
    r += STEPS[d][0]
    c += STEPS[d][1]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == BODY:
        break
    if board[r][c] != APPLE:
        tail_r, tail_c = snake.popleft()
        board[tail_r][tail_c] = EMPTY
    board[r][c] = BODY
    snake.append((r, c))
    d = (d + turns.get(second, 0)) % 4

print(second)
