import sys

def main():
    data = sys.stdin.read().split()
    n, m, t = map(int, data[:3])
    grid = [[int(v) for v in data[3 + i * m:3 + (i + 1) * m]] for i in range(n)]
    p = [i for i in range(n) if grid[i][0] < 0]
    upper = [(p[0], j) for j in range(1, m)] + [(i, m - 1) for i in range(p[0] - 1, -1, -1)]
    upper += [(0, j) for j in range(m - 2, -1, -1)] + [(i, 0) for i in range(1, p[0])]
    lower = [(p[1], j) for j in range(1, m)] + [(i, m - 1) for i in range(p[1] + 1, n)]
    lower += [(n - 1, j) for j in range(m - 2, -1, -1)] + [(i, 0) for i in range(n - 2, p[1], -1)]
    delta = [[0] * m for _ in range(n)]
    for _ in range(t):
        for i in range(n):
            for j in range(m):
                share = grid[i][j] // 5
                if share <= 0:
                    continue
                for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                    if 0 <= a < n and 0 <= b < m and not (b == 0 and a in p):
                        delta[a][b] += share
                        grid[i][j] -= share
        for i in range(n):
            for j in range(m):
                grid[i][j] += delta[i][j]
        for path in (upper, lower):
            values = [0] + [grid[i][j] for i, j in path]
            for (i, j), v in zip(path, values):
                grid[i][j] = v
    print(sum(sum(row) for row in grid) + 2)

if __name__ == "__main__":
    main()
