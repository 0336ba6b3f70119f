import sys
input = sys.stdin.readline
N, K = map(int, input().split())
color = [list(map(int, input().split())) for _ in range(N)]
chess = [[[]] * N for _ in range(N)]
horse = []
for i in range(K):
    x, y, d = map(int, input().split())
    horse.append([x - 1, y - 1, d - 1])
    chess[x - 1][y - 1].append(i)
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]

def blocked(x, y):
    return not (0 <= x < N and 0 <= y < N) or color[x][y] == 2

def move(i):
    x, y, d = horse[i]
    if chess[x][y][0] != i:
        return False
    if blocked(x + dx[d], y + dy[d]):
        d ^= 1
        horse[i][2] = d
    nx, ny = x + dx[d], y + dy[d]
    if blocked(nx, ny):
        return False
    group = chess[x][y]
    chess[x][y] = []
    if color[nx][ny] == 1:
        group.reverse()
    for h in group:
        horse[h][0], horse[h][1] = nx, ny
        chess[nx][ny].append(h)
    return len(chess[nx][ny]) >= 4

def play():
    for turn in range(1, 1001):
        for i in range(K):
            if move(i):
                return turn
    return -1

print(play())
