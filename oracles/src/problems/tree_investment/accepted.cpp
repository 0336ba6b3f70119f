// Tree Investment: a list of ages for each cell, the oldest first, so seedlings go to the back.
#include <cstdio>
#include <vector>

int n, m, k, gain[10][10], soil[10][10];
std::vector<int> trees[10][10];

void feed(int r, int c) {
    std::vector<int> &ages = trees[r][c];
    int compost = 0;
    for (int i = (int)ages.size() - 1; i >= 0; i--) {
        int &age = ages[i];
        if (soil[r][c] >= age) {
            soil[r][c] -= age;
            age++;
        } else {
            compost += age / 2;
            age = 0;
        }
    }
    soil[r][c] += compost;
    int alive = 0;
    for (int age : ages)
        if (age > 0) ages[alive++] = age;
    ages.resize(alive);
}

void seed(int r, int c) {
    int parents = 0;
    for (int age : trees[r][c]) parents += age % 5 == 0;
    for (int nr = r - 1; nr <= r + 1; nr++)
        for (int nc = c - 1; nc <= c + 1; nc++) {
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (nr == r && nc == c) continue;
            trees[nr][nc].insert(trees[nr][nc].end(), parents, 1);
        }
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &gain[r][c]);
            soil[r][c] = 5;
        }
    for (int i = 0; i < m; i++) {
        int x, y, z;
        scanf("%d %d %d", &x, &y, &z);
        trees[x - 1][y - 1].push_back(z);
    }
    while (k--) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) feed(r, c);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                seed(r, c);
                soil[r][c] += gain[r][c];
            }
    }
    int total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) total += trees[r][c].size();
    printf("%d\n", total);
}
