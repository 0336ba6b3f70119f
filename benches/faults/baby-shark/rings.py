def solution(n, grid):
    shark = next((i, j) for i in range(n) for j in range(n) if grid[i][j] == 9)
    grid[shark[0]][shark[1]] = 0
    size, left, seconds = 2, 2, 0
    while True:
        ring, visited, steps = [shark], {shark}, 0
        prey = []
        while ring and not prey:
            steps += 1
            around = {(i + a, j + b) for i, j in ring for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
            ring = [(i, j) for i, j in around - visited if 0 <= i < n and 0 <= j < n and grid[i][j] <= size]
            visited.update(ring)
            prey = [(i, j) for i, j in ring if 0 < grid[i][j] < size]
        if not prey:
            return seconds
        shark = i, j = min(prey)
        seconds += steps
        left -= grid[i][j]
        grid[i][j] = 0
        if left <= 0:
            size += 1
            left = size

n = int(input())
print(solution(n, [list(map(int, input().split())) for _ in range(n)]))
