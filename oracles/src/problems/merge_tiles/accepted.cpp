// 2048 (Easy): try all sequences of five moves, each on its own copy of the board.
#include <cstdio>

const int LEFT = 0, RIGHT = 1, UP = 2, DOWN = 3;

struct Board {
    int tile[20][20];
};

int n, best;
Board start;

// The i-th cell of a line, counted from the edge that the move goes to.
int& cell(Board& b, int d, int line, int i) {
    if (d == LEFT) return b.tile[line][i];
    if (d == RIGHT) return b.tile[line][n - 1 - i];
    if (d == UP) return b.tile[i][line];
    return b.tile[n - 1 - i][line];
}

void slide(Board& b, int d) {
    for (int line = 0; line < n; line++) {
        int values[21] = {}, count = 0;
        for (int i = 0; i < n; i++) {
            int value = cell(b, d, line, i);
            if (value != 0) values[count++] = value;
        }
        int packed[20] = {}, size = 0;
        for (int i = 0; i < count; i++) {
            if (values[i] == values[i + 1]) packed[size++] = 2 * values[i++];
            else packed[size++] = values[i];
        }
        for (int i = 0; i < n; i++) cell(b, d, line, i) = packed[i];
    }
}

int largest(const Board& b) {
    int top = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (b.tile[r][c] > top) top = b.tile[r][c];
    return top;
}

void search(Board board, int moves) {
    if (moves == 5) {
        if (largest(board) > best) best = largest(board);
        return;
    }
    for (int d = 0; d < 4; d++) {
        Board next = board;
        slide(next, d);
        search(next, moves + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) scanf("%d", &start.tile[row][col]);
    search(start, 0);
    printf("%d\n", best);
}
