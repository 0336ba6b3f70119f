import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
board = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a][b] = 1  # 사과
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x, y, d, time = 1, 1, 0, 0
snake = deque([(1, 1)])
board[1][1] = 2
while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if x < 1 or x > n or y < 1 or y > n or board[x][y] == 2:
        break
    if board[x][y] == 0:
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[x][y] = 2
    snake.append((x, y))
    if time in turns:
        if turns[time] == 'D':
            d = (d + 1) % 4
        else:
            d = d - 1 if d > 1 else 3
print(time)
