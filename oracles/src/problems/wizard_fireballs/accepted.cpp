// Wizard Shark and Fireballs: drop every fireball on its landing cell, then go over the cells.
#include <cstdio>
#include <vector>

const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};

struct Ball {
    int r, c, m, s, d;
};

int n, m, k;
std::vector<Ball> balls, board[50][50];

int wrap(int x) { return (x % n + n) % n; }

void split(int r, int c) {
    std::vector<Ball> &here = board[r][c];
    int count = here.size(), mass = 0, speed = 0, odd = 0;
    for (Ball b : here) {
        mass += b.m;
        speed += b.s;
        odd += b.d % 2;
    }
    mass /= 5;
    speed /= count;
    if (mass == 0) return;
    int first = odd == 0 || odd == count ? 0 : 1;
    for (int d = first; d < 8; d += 2) balls.push_back({r, c, mass, speed, d});
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < m; i++) {
        Ball b;
        scanf("%d %d %d %d %d", &b.r, &b.c, &b.m, &b.s, &b.d);
        b.r--, b.c--;
        balls.push_back(b);
    }
    while (k--) {
        for (Ball b : balls) {
            b.r = wrap(b.r + dr[b.d] * b.s);
            b.c = wrap(b.c + dc[b.d] * b.s);
            board[b.r][b.c].push_back(b);
        }
        balls.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (board[r][c].size() == 1) balls.push_back(board[r][c][0]);
                if (board[r][c].size() >= 2) split(r, c);
                board[r][c].clear();
            }
    }
    int total = 0;
    for (Ball b : balls) total += b.m;
    printf("%d\n", total);
}
