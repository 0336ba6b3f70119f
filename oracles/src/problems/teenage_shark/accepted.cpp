// Teenage Shark: search the shark's meals, with a copy of the sea for every branch.
#include <cstdio>

// Counter-clockwise from up.
const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int row, col, dir;
    bool alive;
};

struct Sea {
    int number[4][4];  // 0 for an empty cell
    Fish fish[17];
};

int best = 0;

bool isInside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void swim(Sea &sea, int sharkRow, int sharkCol) {
    for (int n = 1; n <= 16; n++) {
        Fish &fish = sea.fish[n];
        if (!fish.alive) continue;
        for (int turns = 0; turns < 8; turns++) {
            int dir = (fish.dir + turns) % 8;
            int r = fish.row + DR[dir], c = fish.col + DC[dir];
            if (!isInside(r, c) || (r == sharkRow && c == sharkCol)) continue;
            int other = sea.number[r][c];
            fish.dir = dir;
            sea.number[fish.row][fish.col] = other;
            sea.number[r][c] = n;
            if (other != 0) sea.fish[other].row = fish.row, sea.fish[other].col = fish.col;
            fish.row = r, fish.col = c;
            break;
        }
    }
}

void search(Sea sea, int row, int col, int score) {
    int meal = sea.number[row][col], heading = sea.fish[meal].dir;
    sea.number[row][col] = 0;
    sea.fish[meal].alive = false;
    score += meal;
    if (score > best) best = score;
    swim(sea, row, col);
    for (int distance = 1; distance <= 3; distance++) {
        int r = row + DR[heading] * distance, c = col + DC[heading] * distance;
        if (!isInside(r, c)) break;
        if (sea.number[r][c] == 0) continue;
        search(sea, r, c, score);
    }
}

int main() {
    Sea sea = {};
    for (int cell = 0; cell < 16; cell++) {
        int n, dir;
        if (std::scanf("%d %d", &n, &dir) != 2) return 1;
        sea.number[cell / 4][cell % 4] = n;
        sea.fish[n] = {cell / 4, cell % 4, dir - 1, true};
    }
    search(sea, 0, 0, 0);
    std::printf("%d\n", best);
}
