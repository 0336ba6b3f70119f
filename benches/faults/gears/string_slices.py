wheel = [input().rstrip() for _ in range(4)]
K = int(input())
spin = [0] * 4
for _ in range(K):
    g, way = map(int, input().split())
    spin[g - 1] = way
    for i in range(g - 1, 0, -1):
        if wheel[i][6] == wheel[i - 1][2]:
            break
        spin[i - 1] = -spin[i]
    for i in range(g - 1, 3):
        if wheel[i][2] == wheel[i + 1][6]:
            break
        spin[i + 1] = -spin[i]
    for i in range(4):
        if spin[i] == 1:
            wheel[i] = wheel[i][-1] + wheel[i][:-1]
        elif spin[i] == -1:
            wheel[i] = wheel[i][1:] + wheel[i][0]
score = 0
for i, w in enumerate(wheel):
    if w[0] == '1':
        score += 1 << i
print(score)
