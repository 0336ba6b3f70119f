// Array Operations: one fixed array, whose lines are taken out, counted and written back.
#include <algorithm>
#include <cstdio>
#include <vector>

int r, c, k, rows = 3, cols = 3, a[100][100];

int &at(bool on_rows, int line, int i) { return on_rows ? a[line][i] : a[i][line]; }

int rewrite(bool on_rows, int line, int length) {
    int count[101] = {};
    std::vector<std::pair<int, int>> pairs;
    for (int i = 0; i < length; i++) {
        int value = at(on_rows, line, i);
        if (value == 0) continue;
        if (count[value]++ == 0) pairs.push_back({0, value});
    }
    for (auto &p : pairs) p.first = count[p.second];
    std::sort(pairs.begin(), pairs.end());
    for (int i = 0; i < length; i++) at(on_rows, line, i) = 0;
    int written = 0;
    for (auto p : pairs) {
        if (written == 100) break;
        at(on_rows, line, written++) = p.second;
        at(on_rows, line, written++) = p.first;
    }
    return written;
}

int main() {
    scanf("%d %d %d", &r, &c, &k);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) scanf("%d", &a[i][j]);
    for (int t = 0; t <= 100; t++) {
        if (a[r - 1][c - 1] == k) {
            printf("%d\n", t);
            return 0;
        }
        int longest = 0;
        if (rows >= cols) {
            for (int i = 0; i < rows; i++) longest = std::max(longest, rewrite(true, i, cols));
            cols = longest;
        } else {
            for (int j = 0; j < cols; j++) longest = std::max(longest, rewrite(false, j, rows));
            rows = longest;
        }
    }
    puts("-1");
}
