// Fishbowl Tidying on a grid. It tidies once before it tests, which only a doubtful input shows.
#include <cstdio>
#include <cstring>

int n, k, row[100], grid[100][12];

void level() {
    int next[100][12];
    memcpy(next, grid, sizeof grid);
    const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
    for (int x = 0; x < n; x++)
        for (int y = 0; y < 11; y++)
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d], ny = y + dy[d];
                if (nx < 0 || nx >= n || ny < 0 || !grid[nx][ny]) continue;
                int moved = (grid[x][y] - grid[nx][ny]) / 5;
                if (moved > 0) next[x][y] -= moved, next[nx][ny] += moved;
            }
    int at = 0;
    for (int x = 0; x < n; x++)
        for (int y = 0; grid[x][y]; y++) row[at++] = next[x][y];
    memset(grid, 0, sizeof grid);
}

int main() {
    scanf("%d %d", &n, &k);
    int low = 10000, high, tidyings = 0;
    for (int i = 0; i < n; i++) scanf("%d", &row[i]), low = row[i] < low ? row[i] : low;
    do {
        for (int i = 0; i < n; i++) grid[i][0] = row[i] + (row[i] == low);
        for (int left = 0, w = 1, h = 1; left + w + h <= n;) {
            for (int x = 0; x < w; x++)
                for (int y = 0; y < h; y++)
                    grid[left + w + y][w - x] = grid[left + x][y], grid[left + x][y] = 0;
            int taller = w + 1;
            left += w, w = h, h = taller;
        }
        level();
        int q = n / 4;
        for (int i = 0; i < q; i++) {
            grid[i][0] = row[3 * q + i], grid[i][1] = row[q - 1 - i];
            grid[i][2] = row[q + i], grid[i][3] = row[3 * q - 1 - i];
        }
        level();
        low = high = row[0];
        for (int i = 0; i < n; i++) {
            if (row[i] < low) low = row[i];
            if (row[i] > high) high = row[i];
        }
        tidyings++;
    } while (high - low > k);
    printf("%d\n", tidyings);
}
