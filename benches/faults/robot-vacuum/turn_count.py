n, m = map(int, input().split())
x, y, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * m for _ in range(n)]
# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

visited[x][y] = True
count = 1
turn_time = 0
while True:
    d = (d - 1) % 4
    nx = x + dx[d]
    ny = y + dy[d]
    if graph[nx][ny] == 0 and not visited[nx][ny]:
        visited[nx][ny] = True
        x, y = nx, ny
        count += 1
        turn_time = 0
        continue
    turn_time += 1
    if turn_time >= 4:
        nx = x - dx[d]
        ny = y - dy[d]
        if graph[nx][ny] == 1:
            break
        x, y = nx, ny
print(count)
