from collections import deque

n, m = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == 'R':
            rx, ry = i, j
        elif board[i][j] == 'B':
            bx, by = i, j

def move(x, y, dx, dy):
    cnt = 0
    while board[x + dx][y + dy] != '#' and board[x][y] != 'O':
        x += dx
        y += dy
        cnt += 1
    return x, y, cnt

def bfs():
    q = deque([(rx, ry, bx, by, 1)])
    visited = {(rx, ry, bx, by)}
    while q:
        a, b, c, d, depth = q.popleft()
        if depth > 10:
            break
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            nrx, nry, rc = move(a, b, dx, dy)
            nbx, nby, bc = move(c, d, dx, dy)
            if board[nbx][nby] == 'O':
                continue
            if board[nrx][nry] == 'O':
                return depth
            if (nrx, nry) == (nbx, nby):
                if rc > bc:
                    nrx -= dx
                    nry -= dy
                else:
                    nbx -= dx
                    nby -= dx
            if (nrx, nry, nbx, nby) not in visited:
                visited.add((nrx, nry, nbx, nby))
                q.append((nrx, nry, nbx, nby, depth + 1))
    return -1

print(bfs())
