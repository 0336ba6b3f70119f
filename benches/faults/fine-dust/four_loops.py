import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(R)]
for i in range(R):
    if A[i][0] == -1:
        top, bottom = i, i + 1
        break

def spread():
    tmp = [[0] * C for _ in range(R)]
    for x in range(R):
        for y in range(C):
            if A[x][y] > 0:
                amount = A[x][y] // 5
                for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= nx < R and 0 <= ny < C and A[nx][ny] != -1:
                        tmp[nx][ny] += amount
                        tmp[x][y] -= amount
    for x in range(R):
        for y in range(C):
            A[x][y] += tmp[x][y]

def clean():
    # 위쪽: 반시계
    for i in range(top - 1, 0, -1):
        A[i][0] = A[i - 1][0]
    for j in range(C - 1):
        A[0][j] = A[0][j + 1]
    for i in range(top):
        A[i][C - 1] = A[i + 1][C - 1]
    for j in range(C - 1, 1, -1):
        A[top][j] = A[top][j - 1]
    A[top][1] = 0
    # 아래쪽: 시계
    for i in range(bottom + 1, R - 1):
        A[i][0] = A[i + 1][0]
    for j in range(C - 1):
        A[R - 1][j] = A[R - 1][j + 1]
    for i in range(R - 2, bottom, -1):
        A[i][C - 1] = A[i - 1][C - 1]
    for j in range(C - 1, 1, -1):
        A[bottom][j] = A[bottom][j - 1]
    A[bottom][1] = 0

for _ in range(T):
    spread()
    clean()
print(sum(map(sum, A)) + 2)
