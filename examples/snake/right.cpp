// Snake (3190): the body is a queue of cells, from the tail to the head.
#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

const int EMPTY = 0, APPLE = 1, BODY = 2;
const int dr[4] = {0, 1, 0, -1};  // right, down, left, up
const int dc[4] = {1, 0, -1, 0};

int board[101][101];
char turn_at[10001];

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        board[r][c] = APPLE;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char side;
        scanf("%d %c", &x, &side);
        turn_at[x] = side;
    }

    queue<pair<int, int>> body;
    int r = 1, c = 1, d = 0, second = 0;
    body.push({r, c});
    board[r][c] = BODY;
    while (true) {
        second++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || board[r][c] == BODY) break;
        if (board[r][c] != APPLE) {
            board[body.front().first][body.front().second] = EMPTY;
            body.pop();
        }
        board[r][c] = BODY;
        body.push({r, c});
        if (turn_at[second] == 'D') d = (d + 1) % 4;
        if (turn_at[second] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", second);
    return 0;
}
