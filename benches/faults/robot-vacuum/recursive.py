import sys
sys.setrecursionlimit(10 ** 6)
N, M = map(int, sys.stdin.readline().split())
r, c, d = map(int, sys.stdin.readline().split())
area = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
front = [(-1, 0), (0, 1), (1, 0), (0, -1)]
back = [(1, 0), (0, -1), (-1, 0), (0, -1)]
ans = 0

def dfs(r, c, d):
    global ans
    if area[r][c] == 0:
        area[r][c] = 2
        ans += 1
    for _ in range(4):
        d = (d + 3) % 4
        nr, nc = r + front[d][0], c + front[d][1]
        if area[nr][nc] == 0:
            dfs(nr, nc, d)
            return
    nr, nc = r + back[d][0], c + back[d][1]
    if area[nr][nc] != 1:
        dfs(nr, nc, d)

dfs(r, c, d)
print(ans)
