"""Snake (3190): the body is a deque of cells, from the tail to the head."""

from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

r, c, dr, dc = 1, 1, 0, 1
body = deque([(r, c)])
second = 0
while True:
    second += 1
    r, c = r + dr, c + dc
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        break
    body.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        body.popleft()
    if turns.get(second) == "D":
        dr, dc = dc, -dr
    elif turns.get(second) == "L":
        dr, dc = -dc, dr

print(second)
