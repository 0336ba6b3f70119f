// Wizard Shark and the Blizzard: unroll the spiral into one line, and work on that.
#include <cstdio>
#include <vector>

const int dr[5] = {0, -1, 1, 0, 0};
const int dc[5] = {0, 0, 0, -1, 1};

int n, m, score, board[49][49], place[49][49];
std::vector<int> line;

void unroll() {
    const int turns[4] = {3, 2, 4, 1};
    int r = n / 2, c = n / 2;
    for (int leg = 0; (int)line.size() < n * n - 1; leg++)
        for (int i = 0; i <= leg / 2 && (int)line.size() < n * n - 1; i++) {
            r += dr[turns[leg % 4]], c += dc[turns[leg % 4]];
            place[r][c] = line.size();
            line.push_back(board[r][c]);
        }
}

void closeGaps() {
    std::vector<int> kept;
    for (int marble : line)
        if (marble) kept.push_back(marble);
    line = kept;
}

int runEnd(int from) {
    int to = from;
    while (to < (int)line.size() && line[to] == line[from]) to++;
    return to;
}

bool explode() {
    bool any = false;
    for (int i = 0, j; i < (int)line.size(); i = j) {
        j = runEnd(i);
        if (j - i < 4) continue;
        for (int k = i; k < j; k++) score += line[k], line[k] = 0;
        any = true;
    }
    closeGaps();
    return any;
}

void transform() {
    std::vector<int> next;
    for (int a = 0, b; a < (int)line.size(); a = b) {
        b = runEnd(a);
        next.push_back(b - a), next.push_back(line[a]);
    }
    next.resize(n * n - 1);
    line = next;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    unroll();
    while (m--) {
        int d, s;
        scanf("%d %d", &d, &s);
        for (int far = 1; far <= s; far++) {
            int at = place[n / 2 + dr[d] * far][n / 2 + dc[d] * far];
            line[at] = 0;
        }
        closeGaps();
        while (explode()) {
        }
        transform();
    }
    printf("%d\n", score);
}
