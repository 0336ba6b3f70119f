import sys
from copy import copy, deepcopy

n = int(sys.stdin.readline())
graph = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]

def squeeze(line):
    out, last = [], 0
    for v in line:
        if v and v == last:
            out[-1] *= 2
            last = 0
        elif v:
            out.append(v)
            last = v
    return out + [0] * (n - len(out))

def move(board, d):
    order = range(n) if d % 2 else range(n - 1, -1, -1)
    for i in range(n):
        cells = [(i, j) if d < 2 else (j, i) for j in order]
        for (r, c), v in zip(cells, squeeze([board[r][c] for r, c in cells])):
            board[r][c] = v
    return board

def dfs(board, cnt):
    if cnt == 5:
        return max(map(max, board))
    best = 0
    for d in range(4):
        best = max(best, dfs(move(board[:], d), cnt + 1))
    return best

print(dfs(graph, 0))
