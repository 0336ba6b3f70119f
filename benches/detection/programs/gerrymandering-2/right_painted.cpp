// Gerrymandering 2: paint the four ranges in order, and district 5 over them.
#include <algorithm>
#include <cstdio>

int n, people[21][21], label[21][21], sum[6];

void paint(int top, int bottom, int left, int right, int district) {
    for (int r = top; r <= bottom; r++)
        for (int c = left; c <= right; c++) label[r][c] = district;
}

int score(int x, int y, int d1, int d2) {
    paint(1, x + d1 - 1, 1, y, 1);
    paint(1, x + d2, y + 1, n, 2);
    paint(x + d1, n, 1, y - d1 + d2 - 1, 3);
    paint(x + d2 + 1, n, y - d1 + d2, n, 4);
    for (int i = 0; i <= d1 + d2; i++)
        paint(x + i, x + i, y - d1 + std::abs(i - d1), y + d2 - std::abs(i - d2), 5);
    std::fill(sum, sum + 6, 0);
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) sum[label[r][c]] += people[r][c];
    }
    return *std::max_element(sum + 1, sum + 6) - *std::min_element(sum + 1, sum + 6);
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &people[i / n + 1][i % n + 1]);
    int best = 40000;
    for (int d1 = 1; d1 < n; d1++)
        for (int d2 = 1; d2 < n; d2++)
            for (int x = 1; x + d1 + d2 <= n; x++)
                for (int y = d1 + 1; y + d2 <= n; y++) best = std::min(best, score(x, y, d1, d2));
    printf("%d\n", best);
}
