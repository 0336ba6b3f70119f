AXIS = {
    'U': (0, 0, 1), 'D': (0, 0, -1),
    'R': (1, 0, 0), 'L': (-1, 0, 0),
    'F': (0, -1, 0), 'B': (0, -1, 0),
}
COLOR = {(0, 0, 1): 'w', (0, 0, -1): 'y', (0, -1, 0): 'r', (0, 1, 0): 'o', (-1, 0, 0): 'g', (1, 0, 0): 'b'}

def undo(p, axis, sign):
    (x, y, z), (a, b, c) = p, axis
    dot = a * x + b * y + c * z
    if dot <= 0:
        return p
    return (sign * (b * z - c * y) + a * dot,
            sign * (c * x - a * z) + b * dot,
            sign * (a * y - b * x) + c * dot)

for _ in range(int(input())):
    input()
    moves = [(AXIS[m[0]], 1 if m[1] == '+' else -1) for m in reversed(input().split())]
    for y in (1, 0, -1):
        row = ''
        for x in (-1, 0, 1):
            p = (x, y, 2)
            for axis, sign in moves:
                p = undo(p, axis, sign)
            row += COLOR[tuple(int(v / 2) for v in p)]
        print(row)
