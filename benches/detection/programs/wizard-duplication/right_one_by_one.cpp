// Wizard Shark and Duplication: a list of directions on each cell, with every fish moved by itself.
#include <cstdio>
#include <vector>

using Board = std::vector<std::vector<int>>;
const int dr[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, dc[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int steps[4] = {3, 1, 7, 5};
int shark, killedIn[16];

int beside(int cell, int d) {
    int r = cell / 4 + dr[d], c = cell % 4 + dc[d];
    return cell < 0 || r < 0 || r > 3 || c < 0 || c > 3 ? -1 : 4 * r + c;
}

void swim(int cell, int d, int round, Board &next) {
    for (int tries = 0; tries < 8; tries++, d = d == 1 ? 8 : d - 1) {
        int to = beside(cell, d);
        if (to < 0 || to == shark || (killedIn[to] && round - killedIn[to] <= 2)) continue;
        return next[to].push_back(d);
    }
    next[cell].push_back(d);
}

int main() {
    int m, rounds, r, c, d;
    Board board(16);
    scanf("%d %d", &m, &rounds);
    while (m--) scanf("%d %d %d", &r, &c, &d), board[4 * r + c - 5].push_back(d);
    scanf("%d %d", &r, &c), shark = 4 * r + c - 5;
    for (int round = 1; round <= rounds; round++) {
        Board next(16);
        for (int cell = 0; cell < 16; cell++)
            for (int way : board[cell]) swim(cell, way, round, next);
        int most = -1;
        std::vector<int> best;
        for (int walk = 0; walk < 64; walk++) {
            int x = beside(shark, steps[walk / 16]), y = beside(x, steps[walk / 4 % 4]);
            int z = beside(y, steps[walk % 4]);
            if (z < 0) continue;
            int worth = next[x].size() + next[y].size() + (z == x ? 0 : next[z].size());
            if (worth > most) most = worth, best = {x, y, z};
        }
        for (int cell : best) {
            if (!next[cell].empty()) killedIn[cell] = round;
            next[cell].clear(), shark = cell;
        }
        for (int cell = 0; cell < 16; cell++)
            board[cell].insert(board[cell].end(), next[cell].begin(), next[cell].end());
    }
    size_t total = 0;
    for (auto &fish : board) total += fish.size();
    printf("%zu\n", total);
}
