n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
dice = [0, 0, 0, 0, 0, 0]

def turn(dir):
    a, b, c, d, e, f = dice
    if dir == 1:  # 동
        dice[:] = d, b, a, f, e, c
    elif dir == 2:  # 서
        dice[:] = c, b, f, a, e, d
    elif dir == 3:  # 북
        dice[:] = e, a, c, d, f, b
    else:
        dice[:] = b, f, d, c, a, e

for i in map(int, input().split()):
    if 0 <= x + dx[i] < n and 0 <= y + dy[i] < m:
        x += dx[i]
        y += dy[i]
        turn(i)
        if board[x][y] == 0:
            board[x][y] = dice[5]
        else:
            dice[5] = board[x][y]
            board[x][y] = 0
        print(dice[0])
