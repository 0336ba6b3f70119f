from collections import deque

gears = [deque(map(int, input().strip())) for _ in range(4)]

def left(i, d):
    if i <= 0 or gears[i][2] == gears[i + 1][6]:
        return
    left(i - 1, -d)
    gears[i].rotate(d)

def right(i, d):
    if i > 3 or gears[i - 1][2] == gears[i][6]:
        return
    right(i + 1, -d)
    gears[i].rotate(d)

for _ in range(int(input())):
    num, d = map(int, input().split())
    num -= 1
    left(num - 1, -d)
    right(num + 1, -d)
    gears[num].rotate(d)

print(sum(gears[i][0] * 2 ** i for i in range(4)))
