// Wizard Shark and the Firestorm: turn into a second board, melt back into the first, then flood.
#include <cstdio>

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};

int n, q, side;
int ice[64][64], turned[64][64];
bool seen[64][64];

bool inside(int r, int c) { return r >= 0 && r < side && c >= 0 && c < side; }

void turnBlock(int top, int left, int w) {
    for (int i = 0; i < w; i++)
        for (int j = 0; j < w; j++) turned[top + j][left + w - 1 - i] = ice[top + i][left + j];
}

void melt() {
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            int around = 0;
            for (int d = 0; d < 4; d++)
                if (inside(r + dr[d], c + dc[d]) && turned[r + dr[d]][c + dc[d]] > 0) around++;
            ice[r][c] = turned[r][c];
            if (ice[r][c] > 0 && around < 3) ice[r][c]--;
        }
}

int flood(int r, int c) {
    seen[r][c] = true;
    int cells = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (inside(nr, nc) && !seen[nr][nc] && ice[nr][nc] > 0) cells += flood(nr, nc);
    }
    return cells;
}

int main() {
    scanf("%d %d", &n, &q);
    side = 1 << n;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &ice[r][c]);
    while (q--) {
        int level;
        scanf("%d", &level);
        int w = 1 << level;
        for (int top = 0; top < side; top += w)
            for (int left = 0; left < side; left += w) turnBlock(top, left, w);
        melt();
    }
    int sum = 0, largest = 0;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            sum += ice[r][c];
            if (ice[r][c] <= 0 || seen[r][c]) continue;
            int lump = flood(r, c);
            if (lump > largest) largest = lump;
        }
    printf("%d\n%d\n", sum, largest);
}
