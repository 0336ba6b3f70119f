import sys
input = sys.stdin.readline
U, D, F, B, L, R = range(6)
# 시계 방향으로 돌 때 스티커가 옮겨 가는 순서
RING = {
    'U': [(F, 0, 1, 2), (L, 0, 1, 2), (B, 0, 1, 2), (R, 0, 1, 2)],
    'D': [(F, 6, 7, 8), (R, 6, 7, 8), (B, 6, 7, 8), (L, 6, 7, 8)],
    'F': [(U, 6, 7, 8), (R, 0, 3, 6), (D, 2, 1, 0), (L, 8, 5, 2)],
    'B': [(U, 2, 1, 0), (L, 0, 3, 6), (D, 8, 7, 6), (R, 8, 5, 2)],
    'L': [(U, 0, 3, 6), (F, 0, 3, 6), (D, 0, 3, 6), (B, 8, 5, 2)],
    'R': [(U, 8, 5, 2), (B, 0, 3, 6), (D, 8, 5, 2), (F, 8, 5, 2)],
}

def clockwise(cube, name):
    f = 'UDFBLR'.index(name)
    cube[f] = [cube[f][i] for i in (6, 3, 0, 7, 4, 1, 8, 5, 2)]
    strips = [[cube[s[0]][i] for i in s[1:]] for s in RING[name]]
    for k, s in enumerate(RING[name]):
        for i, color in zip(s[1:], strips[k - 1]):
            cube[s[0]][i] = color

for _ in range(int(input())):
    input()
    cube = [[c] * 9 for c in 'wyrogb']
    for cmd in input().split():
        for _ in range(1 if cmd[1] == '+' else 3):
            clockwise(cube, cmd[0])
    for i in (0, 3, 6):
        print(''.join(cube[U][i:i + 3]))
