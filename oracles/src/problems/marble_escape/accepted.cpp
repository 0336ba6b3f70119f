// Marble Escape 2: breadth-first search; the marble that rolled further steps back.
#include <cstdio>
#include <vector>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};

struct Marble {
    int r, c;
};
struct State {
    Marble red, blue;
    int tilts;
};

int n, m;
char board[10][11];
bool seen[100][100];

int key(Marble a) { return a.r * 10 + a.c; }

bool fell(Marble a) { return board[a.r][a.c] == 'O'; }

int roll(Marble& a, int d) {
    int steps = 0;
    while (!fell(a) && board[a.r + dr[d]][a.c + dc[d]] != '#') {
        a.r += dr[d];
        a.c += dc[d];
        steps++;
    }
    return steps;
}

int search(State start) {
    vector<State> queue = {start};
    for (size_t front = 0; front < queue.size(); front++) {
        State now = queue[front];
        if (now.tilts >= 10) break;
        for (int d = 0; d < 4; d++) {
            Marble red = now.red, blue = now.blue;
            int red_steps = roll(red, d), blue_steps = roll(blue, d);
            if (fell(blue)) continue;
            if (fell(red)) return now.tilts + 1;
            if (red.r == blue.r && red.c == blue.c) {
                Marble& later = red_steps > blue_steps ? red : blue;
                later.r -= dr[d];
                later.c -= dc[d];
            }
            bool& known = seen[key(red)][key(blue)];
            if (known) continue;
            known = true;
            queue.push_back({red, blue, now.tilts + 1});
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &n, &m);
    State first = {};
    for (int r = 0; r < n; r++) {
        scanf("%s", board[r]);
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') first.red = {r, c};
            if (board[r][c] == 'B') first.blue = {r, c};
        }
    }
    printf("%d\n", search(first));
}
