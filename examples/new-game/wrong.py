"""New Game (17780), with a mistake: the loop also plays turn 1001."""

RED, BLUE = 1, 2
STEPS = [(0, 1), (0, -1), (-1, 0), (1, 0)]  # right, left, up, down

n, k = map(int, input().split())
color = [list(map(int, input().split())) for _ in range(n)]
stacks: list[list[list[int]]] = [[[] for _ in range(n)] for _ in range(n)]
pieces = []
for i in range(k):
    row, col, direction = map(int, input().split())
    pieces.append([row - 1, col - 1, direction - 1])
    stacks[row - 1][col - 1].append(i)


def blocked(r: int, c: int) -> bool:
    return not (0 <= r < n and 0 <= c < n) or color[r][c] == BLUE


def play() -> int:
    turn = 0
    while turn <= 1000:
        turn += 1
        for i in range(k):
            r, c, d = pieces[i]
            if stacks[r][c][0] != i:
                continue
            nr, nc = r + STEPS[d][0], c + STEPS[d][1]
            if blocked(nr, nc):
                d = pieces[i][2] = d ^ 1
                nr, nc = r + STEPS[d][0], c + STEPS[d][1]
                if blocked(nr, nc):
                    continue
            moving, stacks[r][c] = stacks[r][c], []
            if color[nr][nc] == RED:
                moving.reverse()
            for piece in moving:
                pieces[piece][:2] = nr, nc
            stacks[nr][nc] += moving
            if len(stacks[nr][nc]) >= 4:
                return turn
    return -1


print(play())
