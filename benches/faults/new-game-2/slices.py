N, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
pan = [[[] for _ in range(N)] for _ in range(N)]
mal = [0] * K
for i in range(K):
    r, c, d = map(int, input().split())
    mal[i] = [r - 1, c - 1, d]
    pan[r - 1][c - 1].append(i)
di = [0, 0, 0, -1, 1]
dj = [0, 1, -1, 0, 0]
rev = [0, 2, 1, 4, 3]

def game():
    t = 0
    while t < 1000:
        t += 1
        for k in range(K):
            i, j, d = mal[k]
            ni, nj = i + di[d], j + dj[d]
            if ni < 0 or nj < 0 or ni >= N or nj >= N or arr[ni][nj] == 2:
                d = mal[k][2] = rev[d]
                ni, nj = i + di[d], j + dj[d]
            if 0 <= ni < N and 0 <= nj < N and arr[ni][nj] != 2:
                idx = pan[i][j].index(k)
                up = pan[i][j][idx:]
                pan[i][j] = pan[i][j][1:idx]
                if arr[ni][nj] == 1:
                    up = up[::-1]
                pan[ni][nj].extend(up)
                for u in up:
                    mal[u][:2] = ni, nj
                if len(pan[ni][nj]) > 3:
                    return t
    return -1

print(game())
