import heapq

N = int(input())
sea = []
for r in range(N):
    sea.append(list(map(int, input().split())))
    if 9 in sea[r]:
        start = (r, sea[r].index(9))
sea[start[0]][start[1]] = 0

level, exp, answer = 2, 0, 0
heap = [(0, *start)]
seen = {start}
while heap:
    dist, r, c = heapq.heappop(heap)
    if 0 < sea[r][c] < level:
        sea[r][c] = 0
        answer += dist
        exp += 1
        if exp >= level:
            level += 1
            exp -= level
        heap, seen, dist = [], {(r, c)}, 0
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if nr in (-1, N) or nc in (-1, N) or (nr, nc) in seen:
            continue
        if sea[nr][nc] <= level:
            seen.add((nr, nc))
            heapq.heappush(heap, (dist + 1, nr, nc))
print(answer)
