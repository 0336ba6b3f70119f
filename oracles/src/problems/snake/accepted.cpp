// Snake: a deque of cells, and a list of turns.
#include <cstdio>
#include <deque>
#include <vector>
using namespace std;

const int EMPTY = 0, APPLE = 1, BODY = 2;
const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {1, 0, -1, 0};

int n, k, l;
int board[102][102];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int row, col;
        scanf("%d %d", &row, &col);
        board[row - 1][col - 1] = APPLE;
    }
    scanf("%d", &l);
    vector<pair<int, char>> turns(l);
    for (auto& turn : turns) scanf("%d %c", &turn.first, &turn.second);

    deque<pair<int, int>> snake = {{0, 0}};
    board[0][0] = BODY;
    int r = 0, c = 0, d = 0, now = 0, used = 0;
    while (true) {
        now++;
        r += dr[d];
        c += dc[d];
        if (!inside(r, c) || board[r][c] == BODY) break;
        bool ate = board[r][c] == APPLE;
        board[r][c] = BODY;
        snake.push_front({r, c});
        if (!ate) {
            board[snake.back().first][snake.back().second] = EMPTY;
            snake.pop_back();
        }
        if (used < l && turns[used].first == now) {
            d = (d + (turns[used].second == 'D' ? 1 : 3)) % 4;
            used++;
        }
    }
    printf("%d\n", now);
}
