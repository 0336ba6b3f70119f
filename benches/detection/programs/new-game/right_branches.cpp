// New Game: fixed arrays, and one branch each for the edge, blue, white and red.
#include <array>
#include <cstdio>
using namespace std;

const int WHITE = 0, RED = 1, BLUE = 2;
const int dy[4] = {0, 0, -1, 1};
const int dx[4] = {1, -1, 0, 0};
const int back[4] = {1, 0, 3, 2};

int n, k;
int color[12][12], height[12][12];
array<int, 10> pile[12][12];
int py[10], px[10], dir[10];

bool outside(int y, int x) { return y < 0 || y >= n || x < 0 || x >= n; }

void put(int id, int y, int x) {
    pile[y][x].at(height[y][x]++) = id;
    py[id] = y;
    px[id] = x;
}

void onto_white(int y, int x, int ny, int nx) {
    for (int h = 0; h < height[y][x]; h++) put(pile[y][x][h], ny, nx);
    height[y][x] = 0;
}

void onto_red(int y, int x, int ny, int nx) {
    for (int h = height[y][x] - 1; h >= 0; h--) put(pile[y][x][h], ny, nx);
    height[y][x] = 0;
}

void act(int i) {
    int y = py[i], x = px[i];
    int ny = y + dy[dir[i]], nx = x + dx[dir[i]];
    if (outside(ny, nx)) {
        dir[i] = back[dir[i]];
        int wy = y + dy[dir[i]], wx = x + dx[dir[i]];
        if (color[wy][wx] == WHITE) onto_white(y, x, wy, wx);
        if (color[wy][wx] == RED) onto_red(y, x, wy, wx);
    } else if (color[ny][nx] == BLUE) {
        dir[i] = back[dir[i]];
        int by = y + dy[dir[i]], bx = x + dx[dir[i]];
        if (outside(by, bx)) return;
        if (color[by][bx] == WHITE) onto_white(y, x, by, bx);
        if (color[by][bx] == RED) onto_red(y, x, by, bx);
    } else if (color[ny][nx] == WHITE) {
        onto_white(y, x, ny, nx);
    } else {
        onto_red(y, x, ny, nx);
    }
}

bool finished() {
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (height[y][x] >= 4) return true;
    return false;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) scanf("%d", &color[row][col]);
    for (int id = 0; id < k; id++) {
        int row, col, d;
        scanf("%d %d %d", &row, &col, &d);
        put(id, row - 1, col - 1);
        dir[id] = d - 1;
    }
    int turn = 0;
    while (turn < 1000) {
        turn++;
        for (int i = 0; i < k; i++)
            if (pile[py[i]][px[i]][0] == i) act(i);
        if (finished()) {
            printf("%d\n", turn);
            return 0;
        }
    }
    printf("-1\n");
}
