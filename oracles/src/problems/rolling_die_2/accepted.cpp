// Rolling a Die 2: six named faces, and a new search of the region in every move.
#include <cstdio>
#include <cstring>

const int dr[4] = {0, 1, 0, -1};  // east, south, west, north
const int dc[4] = {1, 0, -1, 0};

int n, m, k;
int map[20][20];
bool seen[20][20];
int top = 1, bottom = 6, north = 2, south = 5, east = 3, west = 4;

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; }

void tip(int &front, int &back) {
    int old = top;
    top = back;
    back = bottom;
    bottom = front;
    front = old;
}

void roll(int d) {
    if (d == 0) tip(east, west);
    if (d == 1) tip(south, north);
    if (d == 2) tip(west, east);
    if (d == 3) tip(north, south);
}

int flood(int r, int c) {
    seen[r][c] = true;
    int cells = 1;
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i], nc = c + dc[i];
        if (inside(nr, nc) && !seen[nr][nc] && map[nr][nc] == map[r][c]) cells += flood(nr, nc);
    }
    return cells;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    int r = 0, c = 0, d = 0;
    int score = 0;
    while (k--) {
        if (!inside(r + dr[d], c + dc[d])) d = (d + 2) % 4;
        r += dr[d];
        c += dc[d];
        roll(d);
        memset(seen, 0, sizeof seen);
        score += map[r][c] * flood(r, c);
        if (bottom > map[r][c]) d = (d + 1) % 4;
        else if (bottom < map[r][c]) d = (d + 3) % 4;
    }
    printf("%d\n", score);
}
