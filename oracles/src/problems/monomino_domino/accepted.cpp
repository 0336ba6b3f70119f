// Monomino Domino: a cell holds its block's number. The blue board is kept as a second green one.
#include <cstdio>

int board[2][6][4], score;

bool blocked(int b, int r, int c, int width) {
    return r > 5 || board[b][r][c] || board[b][r][c + width - 1];
}

void drop(int b, int c, int height, int width, int id) {
    int r = 1;
    while (!blocked(b, r + 1, c, width)) r++;
    board[b][r][c] = board[b][r - height + 1][c + width - 1] = id;
}

int tiles(int b, int r) {
    int count = 0;
    for (int c = 0; c < 4; c++) count += board[b][r][c] != 0;
    return count;
}

int clearRows(int b) {
    int cleared = 0;
    for (int r = 5; r >= 0; r--) {
        if (tiles(b, r) < 4) continue;
        for (int c = 0; c < 4; c++) board[b][r][c] = 0;
        cleared++;
    }
    score += cleared;
    return cleared;
}

void settle(int b) {
    for (int r = 4; r >= 0; r--)
        for (int c = 0; c < 4; c++) {
            int id = board[b][r][c];
            if (id == 0) continue;
            int width = c < 3 && board[b][r][c + 1] == id ? 2 : 1, to = r;
            while (!blocked(b, to + 1, c, width)) to++;
            board[b][r][c] = board[b][r][c + width - 1] = 0;
            board[b][to][c] = board[b][to][c + width - 1] = id;
            c += width - 1;
        }
}

void overflow(int b) {
    for (int pale = (tiles(b, 0) > 0) + (tiles(b, 1) > 0); pale > 0; pale--)
        for (int c = 0; c < 4; c++) {
            for (int r = 5; r > 0; r--) board[b][r][c] = board[b][r - 1][c];
            board[b][0][c] = 0;
        }
}

int main() {
    int n;
    scanf("%d", &n);
    for (int id = 1; id <= n; id++) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        int rows = t == 3 ? 2 : 1, cols = t == 2 ? 2 : 1;
        drop(0, y, rows, cols, id);
        drop(1, x, cols, rows, id);
        for (int b = 0; b < 2; b++) {
            while (clearRows(b)) settle(b);
            overflow(b);
        }
    }
    int left = 0;
    for (int r = 0; r < 6; r++) left += tiles(0, r) + tiles(1, r);
    printf("%d\n%d\n", score, left);
}
