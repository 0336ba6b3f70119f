N = int(input())
B = [list(map(int, input().split())) for _ in range(N)]

def left(row):
    a = [v for v in row if v]
    for i in range(len(a) - 2):
        if a[i] == a[i + 1]:
            a[i] *= 2
            a[i + 1] = 0
    a = [v for v in a if v]
    return tuple(a + [0] * (N - len(a)))

boards = {tuple(map(tuple, B))}
for _ in range(5):
    nxt = set()
    for b in boards:
        for _ in range(4):
            b = tuple(zip(*b[::-1]))
            nxt.add(tuple(left(row) for row in b))
    boards = nxt
print(max(v for b in boards for row in b for v in row))
