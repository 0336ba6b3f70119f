import sys
lines = sys.stdin.read().split()[2:]
where = {ch: complex(i, j) for i, row in enumerate(lines) for j, ch in enumerate(row)}
walls = {complex(i, j) for i, row in enumerate(lines) for j, ch in enumerate(row) if ch == '#'}
hole = where['O']

def roll(p, d, other):
    while p != hole and p + d not in walls and (p + d != other or other == hole):
        p += d
    return p

states = {(where['R'], where['B'])}
answer = -1
for tilt in range(1, 11):
    following = set()
    for red, blue in states:
        for d in (1, -1, 1j, -1j):
            r = roll(red, d, blue)
            b = roll(blue, d, r)
            if b != hole:
                following.add((r, b))
    states = following
    if any(r == hole for r, _ in states):
        answer = tilt
        break
print(answer)
