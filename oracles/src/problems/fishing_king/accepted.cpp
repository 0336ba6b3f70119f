// Fishing King: a grid of sharks; each swims from wall to wall at a reduced speed.
#include <cstdio>
#include <cstring>

const int UP = 1, DOWN = 2, RIGHT = 3, LEFT = 4;

struct Shark {
    int speed, dir, size;  // size 0 is no shark
};

int rows, cols, m;
Shark sea[102][102], after[102][102];

// Moves along one axis of cells 1..last; `low` and `high` are its two directions.
void swim(int& at, Shark& shark, int last, int low, int high) {
    int steps = shark.speed % (2 * (last - 1));
    while (steps > 0) {
        int room = shark.dir == low ? at - 1 : last - at;
        int run = steps < room ? steps : room;
        at += shark.dir == low ? -run : run;
        steps -= run;
        if (steps > 0) shark.dir = shark.dir == low ? high : low;
    }
}

void swim_all() {
    memset(after, 0, sizeof after);
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
            Shark shark = sea[r][c];
            if (shark.size == 0) continue;
            int nr = r, nc = c;
            if (shark.dir <= DOWN) swim(nr, shark, rows, UP, DOWN);
            else swim(nc, shark, cols, LEFT, RIGHT);
            if (shark.size > after[nr][nc].size) after[nr][nc] = shark;
        }
    memcpy(sea, after, sizeof sea);
}

int main() {
    scanf("%d %d %d", &rows, &cols, &m);
    for (int i = 0; i < m; i++) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        sea[r][c].speed = s;
        sea[r][c].dir = d;
        sea[r][c].size = z;
    }
    int total = 0;
    for (int col = 1; col <= cols; col++) {
        for (int row = 1; row <= rows; row++) {
            if (sea[row][col].size == 0) continue;
            total += sea[row][col].size;
            sea[row][col].size = 0;
            break;
        }
        swim_all();
    }
    printf("%d\n", total);
}
