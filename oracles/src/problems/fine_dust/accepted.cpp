// Goodbye, Fine Dust!: spread into a second grid, then pull each side of both loops along.
#include <cstdio>
#include <cstring>

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};

int rows, cols, seconds, up, down;
int dust[50][50], gained[50][50];

void spread() {
    memset(gained, 0, sizeof gained);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (dust[r][c] < 5) continue;
            int share = dust[r][c] / 5;
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (dust[nr][nc] == -1) continue;
                gained[nr][nc] += share;
                gained[r][c] -= share;
            }
        }
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++) dust[i][j] += gained[i][j];
}

void blow() {
    for (int r = up - 1; r > 0; r--) dust[r][0] = dust[r - 1][0];
    for (int c = 0; c < cols - 1; c++) dust[0][c] = dust[0][c + 1];
    for (int r = 0; r < up; r++) dust[r][cols - 1] = dust[r + 1][cols - 1];
    for (int c = cols - 1; c > 1; c--) dust[up][c] = dust[up][c - 1];
    dust[up][1] = 0;

    for (int r = down + 1; r < rows - 1; r++) dust[r][0] = dust[r + 1][0];
    for (int c = 0; c < cols - 1; c++) dust[rows - 1][c] = dust[rows - 1][c + 1];
    for (int r = rows - 1; r > down; r--) dust[r][cols - 1] = dust[r - 1][cols - 1];
    for (int c = cols - 1; c > 1; c--) dust[down][c] = dust[down][c - 1];
    dust[down][1] = 0;
}

int total() {
    int sum = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (dust[r][c] > 0) sum += dust[r][c];
    return sum;
}

int main() {
    scanf("%d %d %d", &rows, &cols, &seconds);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &dust[r][c]);
            if (dust[r][c] == -1) down = r;
        }
    up = down - 1;
    for (int t = 0; t < seconds; t++) {
        spread();
        blow();
    }
    printf("%d\n", total());
}
