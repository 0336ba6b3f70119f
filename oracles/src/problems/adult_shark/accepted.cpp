// Adult Shark: all sharks move, the smallest number keeps each cell, then scents fade and are laid.
#include <cstdio>

const int dr[5] = {0, -1, 1, 0, 0};
const int dc[5] = {0, 0, 0, -1, 1};

int n, m, k, remaining;
int owner[20][20], timer[20][20];
int row[401], col[401], facing[401], wish[401][5][4];
bool gone[401];

// The most wanted direction whose cell has this scent, or 0.
int firstWith(int s, int scent) {
    for (int i = 0; i < 4; i++) {
        int d = wish[s][facing[s]][i];
        int r = row[s] + dr[d], c = col[s] + dc[d];
        if (r >= 0 && r < n && c >= 0 && c < n && owner[r][c] == scent) return d;
    }
    return 0;
}

void mark(int s) {
    owner[row[s]][col[s]] = s;
    timer[row[s]][col[s]] = k;
}

void move(int s) {
    int d = firstWith(s, 0);
    if (d == 0) d = firstWith(s, s);
    if (d == 0) return;
    row[s] += dr[d];
    col[s] += dc[d];
    facing[s] = d;
}

void expel() {
    int here[20][20] = {};
    for (int s = 1; s <= m; s++) {
        if (gone[s]) continue;
        if (here[row[s]][col[s]]++ == 0) continue;
        gone[s] = true;
        remaining--;
    }
}

void fade() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (timer[r][c] > 0 && --timer[r][c] == 0) owner[r][c] = 0;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n * n; i++) {
        int s;
        scanf("%d", &s);
        row[s] = i / n;
        col[s] = i % n;
        if (s > 0) mark(s);
    }
    for (int s = 1; s <= m; s++) scanf("%d", &facing[s]);
    for (int s = 1; s <= m; s++)
        for (int d = 1; d <= 4; d++)
            for (int i = 0; i < 4; i++) scanf("%d", &wish[s][d][i]);
    remaining = m;
    for (int second = 1; second <= 1000; second++) {
        for (int s = 1; s <= m; s++)
            if (!gone[s]) move(s);
        expel();
        fade();
        for (int s = 1; s <= m; s++)
            if (!gone[s]) mark(s);
        if (remaining == 1) {
            printf("%d\n", second);
            return 0;
        }
    }
    printf("-1\n");
}
