import sys
input = sys.stdin.readline
L = int(input())
N = int(input())
cmds = [input().split() for _ in range(N)] + [(10 ** 9, 'L')]
dx, dy = 1, 0
x = y = total = 0
B = L + 1
lines = [(-B, -B, B, -B), (-B, B, B, B), (-B, -B, -B, B), (B, -B, B, B), (0, 0, 0, 0)]
for t, turn in cmds:
    t = int(t)
    hit = t + 1
    for x1, y1, x2, y2 in lines:
        if dx == 1 and y1 <= y <= y2 and x < x1:
            hit = min(hit, x1 - x)
        elif dx == -1 and y1 <= y <= y2 and x2 < x:
            hit = min(hit, x - x2)
        elif dy == 1 and x1 <= x < x2 and y < y1:
            hit = min(hit, y1 - y)
        elif dy == -1 and x1 <= x <= x2 and y2 < y:
            hit = min(hit, y - y2)
    if hit <= t:
        print(total + hit)
        break
    nx, ny = x + dx * t, y + dy * t
    lines.append((min(x, nx), min(y, ny), max(x, nx), max(y, ny)))
    x, y = nx, ny
    total += t
    dx, dy = (-dy, dx) if turn == 'L' else (dy, -dx)
