// Goodbye, Heater!: a depth-first search for each heater's wind, and a second grid for the mixing.
#include <cstdio>
#include <cstring>

// Right, left, up and down, as the heaters are numbered.
const int dr[4] = {0, 0, -1, 1};
const int dc[4] = {1, -1, 0, 0};

int rows, cols, goal, room[20][20], heat[20][20], change[20][20];
bool wall[20][20][4], warmed[20][20];

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }
bool passes(int r, int c, int d) { return inside(r + dr[d], c + dc[d]) && !wall[r][c][d]; }

void blow(int r, int c, int d, int gain) {
    if (gain == 0 || warmed[r][c]) return;
    warmed[r][c] = true;
    heat[r][c] += gain;
    if (passes(r, c, d)) blow(r + dr[d], c + dc[d], d, gain - 1);
    for (int s = 0; s < 4; s++) {
        if (s / 2 == d / 2) continue;
        if (passes(r, c, s) && passes(r + dr[s], c + dc[s], d))
            blow(r + dr[s] + dr[d], c + dc[s] + dc[d], d, gain - 1);
    }
}

void mix() {
    memset(change, 0, sizeof change);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            for (int d = 0; d < 4; d++) {
                if (!passes(r, c, d)) continue;
                int nr = r + dr[d], nc = c + dc[d];
                if (heat[r][c] <= heat[nr][nc]) continue;
                int moved = (heat[r][c] - heat[nr][nc]) / 4;
                change[r][c] -= moved;
                change[nr][nc] += moved;
            }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) heat[r][c] += change[r][c];
}

void cool(int r, int c) {
    if (heat[r][c] > 0) heat[r][c]--;
}

bool warm_enough() {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (room[r][c] == 5 && heat[r][c] < goal) return false;
    return true;
}

int main() {
    scanf("%d %d %d", &rows, &cols, &goal);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) scanf("%d", &room[r][c]);
    int walls;
    scanf("%d", &walls);
    while (walls--) {
        int x, y, t;
        scanf("%d %d %d", &x, &y, &t);
        x--, y--;
        if (t == 0) wall[x][y][2] = wall[x - 1][y][3] = true;
        else wall[x][y][0] = wall[x][y + 1][1] = true;
    }
    int round = 1;
    for (; round <= 100; round++) {
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int d = room[r][c] - 1;
                if (d < 0 || d > 3) continue;
                memset(warmed, 0, sizeof warmed);
                blow(r + dr[d], c + dc[d], d, 5);
            }
        mix();
        for (int c = 0; c < cols; c++) cool(0, c), cool(rows - 1, c);
        for (int r = 1; r < rows - 1; r++) cool(r, 0), cool(r, cols - 1);
        if (warm_enough()) break;
    }
    printf("%d\n", round);
}
