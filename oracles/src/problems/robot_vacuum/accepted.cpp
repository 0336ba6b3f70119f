// Robot Vacuum: probe leftwards up to four times, then reverse.
#include <cstdio>

const int DIRTY = 0, WALL = 1, CLEAN = 2;
const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};

int n, m;
int room[50][50];

int run(int r, int c, int d) {
    int cleaned = 0;
    while (true) {
        if (room[r][c] == DIRTY) {
            room[r][c] = CLEAN;
            cleaned++;
        }
        bool moved = false;
        for (int probe = 0; probe < 4 && !moved; probe++) {
            d = (d + 3) % 4;
            int nr = r + dr[d], nc = c + dc[d];
            if (room[nr][nc] == DIRTY) {
                r = nr;
                c = nc;
                moved = true;
            }
        }
        if (moved) continue;
        int br = r - dr[d], bc = c - dc[d];
        if (room[br][bc] == WALL) break;
        r = br;
        c = bc;
    }
    return cleaned;
}

int main() {
    int row, col, heading;
    scanf("%d %d %d %d %d", &n, &m, &row, &col, &heading);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
    printf("%d\n", run(row, col, heading));
}
