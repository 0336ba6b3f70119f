def solve():
    N = int(input())
    K = int(input())
    MAP = [[-1] * (N + 2)] + [[-1] + [0] * N + [-1] for _ in range(N)] + [[-1] * (N + 2)]
    for i in range(K):
        r, c = map(int, input().split())
        MAP[r][c] = 7
    L = int(input())
    cmd = [input().split() for _ in range(L)]
    body = [[1, 1]]
    dr, dc = 0, 1
    sec = 0
    while 1:
        sec += 1
        nr, nc = body[0][0] + dr, body[0][1] + dc
        if MAP[nr][nc] == -1 or MAP[nr][nc] == 1:
            return sec
        if MAP[nr][nc] != 7:
            r, c = body.pop()
            MAP[r][c] = 0
        body.insert(0, [nr, nc])
        MAP[nr][nc] = 1
        if cmd and int(cmd[0][0]) == sec:
            if cmd.pop(0)[1] == 'L':
                dr, dc = -dc, dr
            else:
                dr, dc = dc, -dr

print(solve())
