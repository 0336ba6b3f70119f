import sys
input = sys.stdin.readline
R, C, M = map(int, input().split())
sea = [[None] * C for _ in range(R)]
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sea[r - 1][c - 1] = (s, d, z)

def bounce(pos, speed, size):
    pos = (pos + speed) % (2 * size - 2)
    if pos >= size:
        return 2 * size - 2 - pos, True
    return pos, False

def move():
    nxt = [[None] * C for _ in range(R)]
    for i in range(R):
        for j in range(C):
            if sea[i][j] is None:
                continue
            s, d, z = sea[i][j]
            ni, nj = i, j
            if d <= 2:
                ni, flip = bounce(i, s if d == 2 else -s, R)
                if flip:
                    d = 3 - d
            else:
                nj, flip = bounce(j, s if d == 3 else -s, C)
                if flip:
                    d = 7 - d
            if nxt[ni][nj] is None or nxt[ni][nj][0] < z:
                nxt[ni][nj] = (s, d, z)
    return nxt

total = 0
for col in range(C):
    for row in range(R):
        if sea[row][col]:
            total += sea[row][col][2]
            sea[row][col] = None
            break
    sea = move()
print(total)
