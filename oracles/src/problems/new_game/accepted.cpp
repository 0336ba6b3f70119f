// New Game: a vector of pieces on each cell; the edge and blue share one branch.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int RED = 1, BLUE = 2;
const int dr[5] = {0, 0, 0, -1, 1};
const int dc[5] = {0, 1, -1, 0, 0};

struct Piece {
    int r, c, d;
} piece[10];

int n, k;
int color[14][14];
vector<int> cells[14 * 14];

vector<int>& cell(int r, int c) { return cells[r * 14 + c]; }

bool blocked(int r, int c) { return r < 1 || r > n || c < 1 || c > n || color[r][c] == BLUE; }

int opposite(int d) { return d % 2 == 1 ? d + 1 : d - 1; }

void carry(int i, int nr, int nc, bool red) {
    vector<int>& from = cell(piece[i].r, piece[i].c);
    auto first = find(from.begin(), from.end(), i);
    vector<int> moving(first, from.end());
    from.erase(first, from.end());
    if (red) reverse(moving.begin(), moving.end());
    for (int id : moving) {
        piece[id].r = nr;
        piece[id].c = nc;
        cell(nr, nc).push_back(id);
    }
}

int play() {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < k; i++) {
            int r = piece[i].r, c = piece[i].c, d = piece[i].d;
            if (cell(r, c)[0] != i) continue;
            if (blocked(r + dr[d], c + dc[d])) {
                d = opposite(d);
                piece[i].d = d;
                if (blocked(r + dr[d], c + dc[d])) continue;
            }
            int nr = r + dr[d], nc = c + dc[d];
            carry(i, nr, nc, color[nr][nc] == RED);
            if (cell(nr, nc).size() >= 4) return turn;
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &color[r][c]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &piece[i].r, &piece[i].c, &piece[i].d);
        cell(piece[i].r, piece[i].c).push_back(i);
    }
    printf("%d\n", play());
}
