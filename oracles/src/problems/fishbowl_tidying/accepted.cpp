// Fishbowl Tidying: the bowls as a list of piles, each from the floor up.
#include <cstdio>
#include <vector>

std::vector<std::vector<int>> piles;
int n, k, row[100];

int fewest() {
    int low = row[0];
    for (int i = 0; i < n; i++) low = row[i] < low ? row[i] : low;
    return low;
}

int spread() {
    int high = row[0];
    for (int i = 0; i < n; i++) high = row[i] > high ? row[i] : high;
    return high - fewest();
}

void layOut() {
    piles.clear();
    for (int i = 0; i < n; i++) piles.push_back({row[i]});
}

void roll() {
    for (int width = 1;;) {
        int height = piles[0].size(), singles = piles.size() - width;
        if (height > singles) return;
        for (int j = 0; j < height; j++)
            for (int i = width - 1; i >= 0; i--) piles.at(width + j).push_back(piles[i][j]);
        piles.erase(piles.begin(), piles.begin() + width);
        width = height;
    }
}

void fold() {
    int half = piles.size() / 2;
    for (int i = 0; i < half; i++) {
        std::vector<int> &top = piles[half - 1 - i];
        piles[half + i].insert(piles[half + i].end(), top.rbegin(), top.rend());
    }
    piles.erase(piles.begin(), piles.begin() + half);
}

void exchange(int a, int b, int &nextA, int &nextB) {
    int moved = (a - b) / 5;
    nextA -= moved, nextB += moved;
}

void level() {
    auto next = piles;
    for (size_t x = 0; x < piles.size(); x++)
        for (size_t y = 0; y < piles[x].size(); y++) {
            if (x + 1 < piles.size() && y < piles[x + 1].size())
                exchange(piles[x][y], piles[x + 1][y], next[x][y], next[x + 1][y]);
            if (y + 1 < piles[x].size())
                exchange(piles[x][y], piles[x][y + 1], next[x][y], next[x][y + 1]);
        }
    int at = 0;
    for (auto &pile : next)
        for (int fish : pile) row[at++] = fish;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &row[i]);
    int tidyings = 0;
    while (spread() > k) {
        int low = fewest();
        for (int i = 0; i < n; i++)
            if (row[i] == low) row[i]++;
        layOut(), roll(), level();
        layOut(), fold(), fold(), level();
        tidyings++;
    }
    printf("%d\n", tidyings);
}
