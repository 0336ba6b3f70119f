// Marble Escape 2: depth-first search, with the marbles drawn on one shared grid.
#include <cstdio>

const int WIDTH = 11, GONE = -1;
const int step[4] = {-WIDTH, WIDTH, -1, 1};

char grid[10 * WIDTH];
int best = 11;

void draw(int at, char mark) {
    if (at != GONE) grid[at] = mark;
}

int slide(int at, int d, char mark) {
    if (at == GONE) return GONE;
    grid[at] = '.';
    while (grid[at + step[d]] == '.') at += step[d];
    if (grid[at + step[d]] == 'O') return GONE;
    grid[at] = mark;
    return at;
}

void search(int red, int blue, int tilts, int last) {
    for (int d = 0; d < 4 && tilts + 1 < best; d++) {
        if (d == last) continue;
        int new_red = slide(red, d, 'R');
        int new_blue = slide(blue, d, 'B');
        new_red = slide(new_red, d, 'R');  // blue may have been in the way
        if (new_blue != GONE) {
            if (new_red == GONE) best = tilts + 1;
            else search(new_red, new_blue, tilts + 1, d);
        }
        draw(new_red, '.');
        draw(new_blue, '.');
        draw(red, 'R');
        draw(blue, 'B');
    }
}

int main() {
    int n, m, red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid + r * WIDTH);
    for (int at = 0; at < n * WIDTH; at++) {
        if (grid[at] == 'R') red = at;
        if (grid[at] == 'B') blue = at;
    }
    search(red, blue, 0, -1);
    printf("%d\n", best > 10 ? -1 : best);
}
