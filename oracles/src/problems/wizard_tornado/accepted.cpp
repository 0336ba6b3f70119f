// Wizard Shark and the Tornado: one table of shares, turned by the direction of each move.
#include <cstdio>

const int dr[4] = {0, 1, 0, -1};  // left, down, right, up
const int dc[4] = {-1, 0, 1, 0};
const int ahead[9] = {0, 1, 0, -1, 2, 1, 0, -1, 0};
const int aside[9] = {2, 1, 1, 1, 0, -1, -1, -1, -2};
const int percent[9] = {2, 10, 7, 1, 5, 10, 7, 1, 2};

int n, lost;
int sand[499][499];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void drop(int r, int c, int amount) {
    if (inside(r, c)) sand[r][c] += amount;
    else lost += amount;
}

void scatter(int r, int c, int d) {
    int amount = sand[r][c], rest = amount, right = (d + 3) % 4;
    sand[r][c] = 0;
    for (int i = 0; i < 9; i++) {
        int nr = r + dr[d] * ahead[i] + dr[right] * aside[i];
        int nc = c + dc[d] * ahead[i] + dc[right] * aside[i];
        int share = amount * percent[i] / 100;
        drop(nr, nc, share);
        rest -= share;
    }
    drop(r + dr[d], c + dc[d], rest);
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &sand[i][j]);
    int r = n / 2, c = n / 2;
    for (int leg = 0; leg < 2 * n - 1; leg++) {
        int d = leg % 4, length = leg / 2 + 1;
        if (length == n) length--;
        for (int i = 0; i < length; i++) {
            r += dr[d];
            c += dc[d];
            scatter(r, c, d);
        }
    }
    printf("%d\n", lost);
}
