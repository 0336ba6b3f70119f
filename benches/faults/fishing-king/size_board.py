R, C, M = map(int, input().split())
board = [[0] * (C + 1) for _ in range(R + 1)]
info = {}
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    board[r][c] = z
    info[z] = [s % (2 * (R if d < 3 else C) - 2), d]
D = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
OPP = {1: 2, 2: 1, 3: 4, 4: 3}
ans = 0
for king in range(1, C + 1):
    for r in range(1, R + 1):
        if board[r][king]:
            ans += board[r][king]
            board[r][king] = 0
            break
    moved = [[0] * (C + 1) for _ in range(R + 1)]
    for r in range(1, R + 1):
        for c in range(1, C + 1):
            z = board[r][c]
            if z == 0:
                continue
            s, d = info[z]
            nr, nc = r + D[d][0] * s, c + D[d][1] * s
            if not (1 <= nr <= R and 1 <= nc <= C):
                nr = min(R, 2 - nr) if nr < 1 else max(1, 2 * R - nr) if nr > R else nr
                nc = min(C, 2 - nc) if nc < 1 else max(1, 2 * C - nc) if nc > C else nc
                d = OPP[d]
            info[z][1] = d
            moved[nr][nc] = max(moved[nr][nc], z)
    board = moved
print(ans)
