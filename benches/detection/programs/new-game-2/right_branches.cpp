// New Game 2: each piece knows its level; one branch each for the edge, blue, white and red.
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
int py[10], px[10], level[10], dir[10];

bool outside(int y, int x) { return y < 0 || y >= n || x < 0 || x >= n; }

void put(int id, int y, int x) {
    level[id] = height[y][x]++;
    pile[y][x].at(level[id]) = id;
    py[id] = y;
    px[id] = x;
}

void onto_white(int i, int ny, int nx) {
    int y = py[i], x = px[i], low = level[i];
    for (int h = low; h < height[y][x]; h++) put(pile[y][x][h], ny, nx);
    height[y][x] = low;
}

void onto_red(int i, int ny, int nx) {
    int y = py[i], x = px[i], base = level[i];
    for (int h = height[y][x] - 1; h >= base; h--) put(pile[y][x][h], ny, nx);
    height[y][x] = base;
}

// Returns whether the game is over.
bool act(int i) {
    int ny = py[i] + dy[dir[i]], nx = px[i] + dx[dir[i]];
    if (outside(ny, nx)) {
        dir[i] = back[dir[i]];
        int wy = py[i] + dy[dir[i]], wx = px[i] + dx[dir[i]];
        if (color[wy][wx] == BLUE) return false;
        if (color[wy][wx] == WHITE) onto_white(i, wy, wx);
        else onto_red(i, wy, wx);
        return height[wy][wx] >= 4;
    }
    if (color[ny][nx] == BLUE) {
        dir[i] = back[dir[i]];
        int by = py[i] + dy[dir[i]], bx = px[i] + dx[dir[i]];
        if (outside(by, bx)) return false;
        if (color[by][bx] == BLUE) return false;
        if (color[by][bx] == WHITE) onto_white(i, by, bx);
        else onto_red(i, by, bx);
        return height[by][bx] >= 4;
    }
    if (color[ny][nx] == WHITE) onto_white(i, ny, nx);
    else onto_red(i, ny, nx);
    return height[ny][nx] >= 4;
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
    bool over = false;
    while (!over && turn < 1000) {
        turn++;
        for (int i = 0; i < k && !over; i++) over = act(i);
    }
    printf("%d\n", over ? turn : -1);
}
