from collections import deque
import sys
read = sys.stdin.readline

N, M, r, c, K = map(int, read().split())
maps = [[*map(int, read().split())] for _ in range(N)]
garo = deque([0] * 4)  # 위, 동, 아래, 서
sero = deque([0] * 4)  # 위, 남, 아래, 북
moves = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
out = []
for order in map(int, read().split()):
    nr, nc = r + moves[order][0], c + moves[order][1]
    if nr in range(N) and nc in range(M):
        r, c = nr, nc
        if order <= 2:
            garo.rotate(1 if order == 1 else -1)
            sero[0], sero[2] = garo[0], garo[2]
        else:
            sero.rotate(1 if order == 4 else -1)
            garo[0], garo[2] = sero[0], sero[2]
        if maps[r][c]:
            sero[2] = maps[r][c]
            maps[r][c] = 0
        else:
            maps[r][c] = sero[2]
        out.append(sero[0])
print(*out, sep='\n')
