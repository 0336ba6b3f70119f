// New Game (17780): each cell holds its stack of pieces, bottom first.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int RED = 1, BLUE = 2;
const int dr[4] = {0, 0, -1, 1};  // right, left, up, down
const int dc[4] = {1, -1, 0, 0};

struct Piece {
    int r, c, d;
};

int n, k;
int color[13][13];
vector<int> stacks[13][13];
Piece pieces[10];

bool blocked(const Piece& p) {
    int r = p.r + dr[p.d], c = p.c + dc[p.d];
    return r < 1 || r > n || c < 1 || c > n || color[r][c] == BLUE;
}

int play() {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < k; i++) {
            Piece& p = pieces[i];
            vector<int>& from = stacks[p.r][p.c];
            if (from[0] != i) continue;
            if (blocked(p)) p.d ^= 1;
            if (blocked(p)) continue;

            int r = p.r + dr[p.d], c = p.c + dc[p.d];
            if (color[r][c] == RED) reverse(from.begin(), from.end());
            for (int id : from) {
                pieces[id].r = r;
                pieces[id].c = c;
                stacks[r][c].push_back(id);
            }
            from.clear();
            if (stacks[r][c].size() >= 4) return turn;
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &color[r][c]);
    for (int i = 0; i < k; i++) {
        Piece& p = pieces[i];
        scanf("%d %d %d", &p.r, &p.c, &p.d);
        p.d--;
        stacks[p.r][p.c].push_back(i);
    }
    printf("%d\n", play());
    return 0;
}
