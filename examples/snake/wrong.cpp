// Snake (3190), with a mistake: an eaten apple stays on the board.
#include <cstdio>
#include <deque>
#include <utility>
using namespace std;

const int dr[4] = {0, 1, 0, -1};  // right, down, left, up
const int dc[4] = {1, 0, -1, 0};

bool apple[101][101], taken[101][101];
int when[100];
char side[100];

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    while (k--) {
        int r, c;
        scanf("%d %d", &r, &c);
        apple[r][c] = true;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", &when[i], &side[i]);

    deque<pair<int, int>> snake = {{1, 1}};
    taken[1][1] = true;
    int d = 0, next_turn = 0;
    for (int second = 1;; second++) {
        int r = snake.front().first + dr[d];
        int c = snake.front().second + dc[d];
        if (r < 1 || r > n || c < 1 || c > n || taken[r][c]) {
            printf("%d\n", second);
            return 0;
        }
        snake.push_front({r, c});
        taken[r][c] = true;
        if (!apple[r][c]) {
            taken[snake.back().first][snake.back().second] = false;
            snake.pop_back();
        }
        if (next_turn < l && when[next_turn] == second) {
            d = (d + (side[next_turn] == 'D' ? 1 : 3)) % 4;
            next_turn++;
        }
    }
}
