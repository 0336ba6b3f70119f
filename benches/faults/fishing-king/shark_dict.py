from sys import stdin

rows, cols, m = map(int, stdin.readline().split())
sharks = {}
for line in stdin.readlines()[:m]:
    r, c, s, d, z = map(int, line.split())
    sharks[r - 1, c - 1] = [z, s, d]

def go(p, v, n):
    p += v
    turned = False
    while p < 0 or p >= n:
        p = -p if p < 0 else 2 * (n - 1) - p
        turned = not turned
    return p, turned

caught = 0
for me in range(cols):
    here = [r for r in range(rows) if (r, me) in sharks]
    if here:
        caught += sharks.pop((here[0], me))[0]
    after = {}
    for (r, c), (z, s, d) in sharks.items():
        if d in (1, 2):
            s %= 2 * (rows - 1)
            r, turned = go(r, -s if d == 1 else s, rows)
        else:
            s %= 2 * (rows - 1)
            c, turned = go(c, -s if d == 4 else s, cols)
        if turned:
            d = [0, 2, 1, 4, 3][d]
        after[r, c] = max(after.get((r, c), [0]), [z, s, d])
    sharks = after
print(caught)
