// Population Movement: every day, a breadth-first search from each cell that is not yet visited.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {1, 0, -1, 0};

struct Cell {
    int r, c;
};

int n, low, high, people[50][50];
bool visited[50][50];
std::vector<Cell> cells;

bool opens(int a, int b) {
    int gap = abs(a - b);
    return low <= gap && gap <= high;
}

bool unite(int sr, int sc) {
    cells.assign(1, {sr, sc});
    visited[sr][sc] = true;
    int sum = 0;
    for (size_t i = 0; i < cells.size(); i++) {
        int r = cells[i].r, c = cells[i].c;
        sum += people[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
            if (!opens(people[r][c], people[nr][nc])) continue;
            visited[nr][nc] = true;
            cells.push_back({nr, nc});
        }
    }
    int count = cells.size();
    for (Cell cell : cells) people[cell.r][cell.c] = sum / count;
    return count > 1;
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &people[r][c]);
    int days = 0;
    while (true) {
        memset(visited, 0, sizeof visited);
        int unions = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!visited[r][c]) unions += unite(r, c);
        if (unions == 0) break;
        days++;
    }
    printf("%d\n", days);
}
