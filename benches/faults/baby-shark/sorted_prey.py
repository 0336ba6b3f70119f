from collections import deque
import sys
input = sys.stdin.readline

n = int(input())
space = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if space[i][j] == 9:
            sx, sy = i, j
            space[i][j] = 0
size, eat, time = 2, 0, 0

def bfs():
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    fish = []
    while q:
        x, y = q.popleft()
        for nx, ny in (x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y):
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] < 0 and space[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
                if 0 < space[nx][ny] < size:
                    fish.append((dist[nx][ny], nx, ny))
    return sorted(fish, key=lambda f: (f[0], f[1], f[1]))

while True:
    fish = bfs()
    if not fish:
        break
    d, sx, sy = fish[0]
    time += d
    space[sx][sy] = 0
    eat += 1
    if eat == size:
        size += 1
        eat = 0
print(time)
