// Gerrymandering 2: mark the outline, and let each corner district grow up to it from its own side.
#include <algorithm>
#include <cstdio>
#include <cstring>

int n, everyone, people[22][22];
bool outline[64][64];

int score(int x, int y, int d1, int d2) {
    memset(outline, 0, sizeof outline);
    for (int i = 0; i <= d1; i++) outline[x + i][y - i] = outline[x + d2 + i][y + d2 - i] = true;
    for (int i = 0; i <= d2; i++) outline[x + i][y + i] = outline[x + d1 + i][y - d1 + i] = true;
    int sum[6] = {};
    for (int r = 1; r <= n; r++) {
        if (r < x + d1)
            for (int c = 1; c <= y && !outline[r][c]; c++) sum[1] += people[r][c];
        if (r <= x + d2)
            for (int c = n; c > y && !outline[r][c]; c--) sum[2] += people[r][c];
        if (r >= x + d1)
            for (int c = 1; c < y - d1 + d2 && !outline[r][c]; c++) sum[3] += people[r][c];
        if (r > x + d2)
            for (int c = n; c >= y - d1 + d2 && !outline[r][c]; c--) sum[4] += people[r][c];
    }
    sum[5] = everyone - sum[1] - sum[2] - sum[3] - sum[4];
    return *std::max_element(sum + 1, sum + 6) - *std::min_element(sum + 1, sum + 6);
}

int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &people[r][c]), everyone += people[r][c];
    int best = everyone;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            for (int d1 = 1; y - d1 >= 1; d1++)
                for (int d2 = 1; y + d2 <= n; d2++)
                    if (x + d1 + d2 <= n) best = std::min(best, score(x, y, d1, d2));
    printf("%d\n", best);
}
