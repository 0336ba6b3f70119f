import sys

def read():
    return list(map(int, sys.stdin.readline().split()))

n, k = read()
colors = [read() for _ in range(n)]
board = [[[] for _ in range(n)] for _ in range(n)]
pos, face = [], []
for i in range(k):
    y, x, d = read()
    board[y - 1][x - 1].append(i)
    pos.append((y - 1, x - 1))
    face.append(d - 1)
delta = ((0, 1), (0, -1), (-1, 0), (1, 0))

def color_of(y, x):
    return colors[y][x] if 0 <= y < n and 0 <= x < n else 2

def carry(i, ny, nx, flip):
    y, x = pos[i]
    lifted = [board[y][x].pop()]
    while lifted[-1] != i:
        lifted.append(board[y][x].pop())
    for p in lifted if flip else reversed(lifted):
        board[ny][nx].append(p)
        pos[p] = (ny, nx)
    if len(board[ny][nx]) >= 4:
        print(turn)
        sys.exit(0)

for turn in range(1, 1001):
    for i in range(k):
        y, x = pos[i]
        dy, dx = delta[face[i]]
        if color_of(y + dy, x + dx) != 2:
            carry(i, y + dy, x + dx, color_of(y + dy, x + dx) == 1)
        else:
            face[i] ^= 1
            if color_of(y - dy, x - dx) != 2:
                carry(i, y - dy, x - dx, False)
print(-1)
