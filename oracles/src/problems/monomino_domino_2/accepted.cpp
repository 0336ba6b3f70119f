// Monomino Domino 2: the blue board is kept as a second green one, and gets each block transposed.
#include <cstdio>

int board[2][6][4], score;

bool blocked(int b, int r, int c, int width) {
    return r > 5 || board[b][r][c] || board[b][r][c + width - 1];
}

void drop(int b, int c, int height, int width) {
    int r = 1;
    while (!blocked(b, r + 1, c, width)) r++;
    board[b][r][c] = board[b][r - height + 1][c + width - 1] = 1;
}

int tiles(int b, int r) { return board[b][r][0] + board[b][r][1] + board[b][r][2] + board[b][r][3]; }

void deleteRow(int b, int row) {
    for (int c = 0; c < 4; c++) {
        for (int r = row; r > 0; r--) board[b][r][c] = board[b][r - 1][c];
        board[b][0][c] = 0;
    }
}

void clearRows(int b) {
    for (int r = 2; r < 6; r++)
        if (tiles(b, r) == 4) {
            deleteRow(b, r);
            score++;
        }
}

void overflow(int b) {
    int pale = (tiles(b, 0) > 0) + (tiles(b, 1) > 0);
    while (pale--) deleteRow(b, 5);
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        int rows = t == 3 ? 2 : 1, cols = t == 2 ? 2 : 1;
        drop(0, y, rows, cols);
        drop(1, x, cols, rows);
        for (int b = 0; b < 2; b++) {
            clearRows(b);
            overflow(b);
        }
    }
    int left = 0;
    for (int r = 0; r < 6; r++) left += tiles(0, r) + tiles(1, r);
    printf("%d\n%d\n", score, left);
}
