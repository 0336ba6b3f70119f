// Rolling a Die: six named faces, and one branch for each command.
#include <cstdio>

const int dx[5] = {0, 0, 0, -1, 1};
const int dy[5] = {0, 1, -1, 0, 0};

int grid[20][20];
int top, bottom, north, south, east, west;

void roll(int command) {
    int old = top;
    if (command == 1) {
        top = west, west = bottom, bottom = east, east = old;
    } else if (command == 2) {
        top = east, east = bottom, bottom = west, west = old;
    } else if (command == 3) {
        top = south, south = bottom, bottom = north, north = old;
    } else {
        top = north, north = bottom, bottom = south, south = old;
    }
}

int main() {
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &grid[i][j]);
    for (int i = 0; i < k; i++) {
        int command;
        scanf("%d", &command);
        int nx = x + dx[command], ny = y + dy[command];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        x = nx;
        y = ny;
        roll(command);
        if (grid[x][y] == 0) {
            grid[x][y] = bottom;
        } else {
            bottom = grid[x][y];
            grid[x][y] = 0;
        }
        printf("%d\n", top);
    }
}
