import sys

h, w = map(int, input().split())
y, x, head = map(int, input().split())
floor = [input().split() for _ in range(h)]
STEP = ((-1, 0), (0, 1), (1, 0), (0, -1))
done = 0
while floor[y][x] != '1':
    if floor[y][x] == '0':
        floor[y][x] = '*'
        done += 1
    if h * w <= 100:
        print('\n'.join(''.join(row) for row in floor), end='\n\n', file=sys.stderr)
    for k in (3, 2, 1, 0):
        look = (head + k) % 4
        if floor[y + STEP[look][0]][x + STEP[look][1]] == '0':
            y, x = y + STEP[look][0], x + STEP[look][1]
            head = (head + 3) % 4
            break
    else:
        y, x = y - STEP[head][0], x - STEP[head][1]
print(done)
