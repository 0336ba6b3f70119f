// Shark Middle School: find the best group by searching in reading order, then fall, turn and fall.
#include <cstdio>
#include <cstring>
#include <vector>

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
const int EMPTY = -2;

struct Cell {
    int r, c;
};
struct Group {
    std::vector<Cell> cells;
    int rainbows, row, col;
};

int n, m, board[20][20];
bool visited[20][20];

Group search(int sr, int sc) {
    Group g = {{{sr, sc}}, 0, sr, sc};
    visited[sr][sc] = true;
    for (size_t i = 0; i < g.cells.size(); i++)
        for (int d = 0; d < 4; d++) {
            int r = g.cells[i].r + dr[d], c = g.cells[i].c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) continue;
            if (board[r][c] != 0 && board[r][c] != board[sr][sc]) continue;
            visited[r][c] = true;
            g.rainbows += board[r][c] == 0;
            g.cells.push_back({r, c});
        }
    for (Cell cell : g.cells)
        if (board[cell.r][cell.c] == 0) visited[cell.r][cell.c] = false;
    return g;
}

bool beats(const Group &a, const Group &b) {
    if (a.cells.size() != b.cells.size()) return a.cells.size() > b.cells.size();
    if (a.rainbows != b.rainbows) return a.rainbows > b.rainbows;
    return a.row != b.row ? a.row > b.row : a.col > b.col;
}

void fall() {
    for (int c = 0; c < n; c++)
        for (int r = n - 2; r >= 0; r--) {
            int block = board[r][c], to = r;
            if (block < 0) continue;
            while (to + 1 < n && board[to + 1][c] == EMPTY) to++;
            board[r][c] = EMPTY;
            board[to][c] = block;
        }
}

void turn() {
    int old[20][20];
    memcpy(old, board, sizeof old);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) board[n - 1 - c][r] = old[r][c];
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &board[i][j]);
    int score = 0;
    while (true) {
        memset(visited, 0, sizeof visited);
        Group best = {};
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (board[r][c] <= 0 || visited[r][c]) continue;
                Group g = search(r, c);
                if (beats(g, best)) best = g;
            }
        int size = best.cells.size();
        if (size < 2) break;
        score += size * size;
        for (Cell cell : best.cells) board[cell.r][cell.c] = EMPTY;
        fall();
        turn();
        fall();
    }
    printf("%d\n", score);
}
