// Gerrymandering 2: fill district 5, and give every other cell to the first range that holds it.
#include <algorithm>
#include <cstdio>
#include <cstring>

int n, people[20][20], label[20][20];

void fill(int x, int d1, int d2) {
    for (int r = x + 1; r < x + d1 + d2; r++) {
        bool inside = false;
        for (int c = 0; c < n; c++)
            if (label[r][c] == 5) inside = !inside;
            else if (inside) label[r][c] = 5;
    }
}

int score(int x, int y, int d1, int d2) {
    memset(label, 0, sizeof label);
    for (int i = 0; i <= d1; i++) label[x + i][y - i] = label[x + d2 + i][y + d2 - i] = 5;
    for (int i = 0; i <= d2; i++) label[x + i][y + i] = label[x + d1 + i][y - d1 + i] = 5;
    fill(x, d1, d2);
    int sum[5] = {};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int p = people[r][c];
            if (label[r][c] == 5) sum[4] += p;
            else if (r < x + d1 && c <= y) sum[0] += p;
            else if (r <= x + d2 && c > y) sum[1] += p;
            else if (r >= x + d1 && c < y - d1 + d2) sum[2] += p;
            else if (r > x + d2 && c >= y - d1 + d2) sum[3] += p;
            else sum[4] += p;
        }
    return *std::max_element(sum, sum + 5) - *std::min_element(sum, sum + 5);
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &people[r][c]);
    int best = 40000;
    for (int x = 0; x < n; x++)
        for (int y = 0; y < n; y++)
            for (int d1 = 1; y - d1 >= 0; d1++)
                for (int d2 = 1; y + d2 < n && x + d1 + d2 < n; d2++)
                    best = std::min(best, score(x, y, d1, d2));
    printf("%d\n", best);
}
