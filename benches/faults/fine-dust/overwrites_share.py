r, c, t = map(int, input().split())
room = []
cleaner = []
for i in range(r):
    room.append(list(map(int, input().split())))
    if room[i][0] == -1:
        cleaner.append(i)
dy = [0, -1, 0, 1]
dx = [1, 0, -1, 0]

def diffuse(room):
    new = [[0 for _ in range(c)] for _ in range(r)]
    for y in range(r):
        for x in range(c):
            if room[y][x] == 0:
                continue
            cnt = 0
            if room[y][x] >= 5:
                for k in range(4):
                    ny, nx = y + dy[k], x + dx[k]
                    if 0 <= ny < r and 0 <= nx < c and room[ny][nx] != -1:
                        new[ny][nx] += room[y][x] // 5
                        cnt += 1
                new[y][x] += room[y][x] - room[y][x] // 5 * cnt
            else:
                new[y][x] = room[y][x]
    return new

def blow(y, step):
    x, d, prev = 1, 0, 0
    while room[y][x] != -1:
        room[y][x], prev = prev, room[y][x]
        if not (0 <= y + dy[d] < r and 0 <= x + dx[d] < c):
            d = (d + step) % 4
        y += dy[d]
        x += dx[d]

for _ in range(t):
    room = diffuse(room)
    blow(cleaner[0], 1)
    blow(cleaner[1], -1)
answer = 0
for row in room:
    answer += sum(v for v in row if v > 0)
print(answer)
