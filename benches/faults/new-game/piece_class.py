class Piece:
    def __init__(self, r, c, d):
        self.r, self.c, self.d = r, c, d

n, k = map(int, input().split())
tile = [[2] * (n + 2)] + [[2] + list(map(int, input().split())) + [2] for _ in range(n)] + [[2] * (n + 2)]
stack = [[[] for _ in range(n + 2)] for _ in range(n + 2)]
pieces = {}
for no in range(1, k + 1):
    p = pieces[no] = Piece(*map(int, input().split()))
    stack[p.r][p.c].append(no)
DIRS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

for turn in range(1, 1001):
    for no, p in pieces.items():
        here = stack[p.r][p.c]
        if here and here[0] == no:
            if tile[p.r + DIRS[p.d][0]][p.c + DIRS[p.d][1]] == 2:
                p.d += 1 if p.d % 2 else -1
            r, c = p.r + DIRS[p.d][0], p.c + DIRS[p.d][1]
            if tile[r][c] == 0:
                stack[r][c] += here
                for other in here:
                    pieces[other].r, pieces[other].c = r, c
                here.clear()
            elif tile[r][c] == 1:
                stack[r][c] += here[::-1]
                p.r, p.c = r, c
                here.clear()
            if len(stack[r][c]) >= 4:
                print(turn)
                exit()
print(-1)
