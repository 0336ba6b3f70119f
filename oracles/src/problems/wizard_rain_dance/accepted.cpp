// Wizard Shark and the Rain Dance: a list of clouds, and a grid of the cells where they rained.
#include <cstdio>
#include <vector>

struct Cloud {
    int r, c;
};

const int dr[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
const int dc[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

int n, m, water[50][50];
bool wet[50][50];
std::vector<Cloud> clouds;

int wrap(int x) { return (x % n + n) % n; }

void bonus(int r, int c) {
    for (int d = 2; d <= 8; d += 2) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (water[nr][nc] > 0) water[r][c]++;
    }
}

void evaporate() {
    clouds.clear();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (!wet[r][c] && water[r][c] >= 2) {
                water[r][c] -= 2;
                clouds.push_back({r, c});
            }
            wet[r][c] = false;
        }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * n; i++) scanf("%d", &water[i / n][i % n]);
    clouds = {{n - 2, 0}, {n - 2, 1}, {n - 1, 0}, {n - 1, 1}};
    while (m--) {
        int d, s;
        scanf("%d %d", &d, &s);
        for (Cloud &cloud : clouds) {
            cloud = {wrap(cloud.r + dr[d] * s), wrap(cloud.c + dc[d] * s)};
            water[cloud.r][cloud.c]++;
            wet[cloud.r][cloud.c] = true;
        }
        for (Cloud cloud : clouds) bonus(cloud.r, cloud.c);
        evaporate();
    }
    int total = 0;
    for (int i = 0; i < n * n; i++) total += water[i / n][i % n];
    printf("%d\n", total);
}
