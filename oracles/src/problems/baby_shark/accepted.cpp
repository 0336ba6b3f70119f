// Baby Shark: a whole breadth-first search for each meal, then a scan for the nearest prey.
#include <cstdio>
#include <cstdlib>
#include <cstring>

const int FAR = 1000;
const int dr[4] = {-1, 0, 0, 1};
const int dc[4] = {0, -1, 1, 0};

int n, shark_r, shark_c, shark_size = 2;
int sea[20][20], dist[20][20];
int queue[400], reached;

bool edible(int r, int c) { return sea[r][c] > 0 && sea[r][c] < shark_size; }

void explore() {
    memset(dist, -1, sizeof dist);
    dist[shark_r][shark_c] = 0;
    queue[0] = shark_r * 20 + shark_c;
    reached = 1;
    for (int front = 0; front < reached; front++) {
        int r = queue[front] / 20, c = queue[front] % 20;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (dist[nr][nc] != -1 || sea[nr][nc] > shark_size) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue[reached++] = nr * 20 + nc;
        }
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) {
                shark_r = i;
                shark_c = j;
                sea[i][j] = 0;
            }
        }

    int elapsed = 0, eaten = 0;
    while (true) {
        explore();
        int nearest = FAR, prey_r = -1, prey_c = -1;
        for (int cell = 0; cell < n * n; cell++) {
            int r = cell / n, c = cell % n;
            if (!edible(r, c) || dist[r][c] <= 0) continue;
            int rank = dist[r][c];
            if (rank < nearest) nearest = rank, prey_r = r, prey_c = c;
        }
        if (prey_r == -1) break;
        elapsed += dist[prey_r][prey_c];
        shark_r = prey_r;
        shark_c = prey_c;
        sea[prey_r][prey_c] = 0;
        if (++eaten == shark_size) {
            shark_size++;
            eaten = 0;
        }
    }
    printf("%d\n", elapsed);
}
