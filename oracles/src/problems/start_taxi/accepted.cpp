// Start Taxi: one breadth-first search to choose a passenger, and another for the ride.
#include <cstdio>
#include <cstring>

const int dr[4] = {-1, 0, 0, 1};
const int dc[4] = {0, -1, 1, 0};

int n, m, fuel;
int wall[21][21], who[21][21], dist[21][21];
int goalR[401], goalC[401], queueR[400], queueC[400], reached;

void search(int r, int c) {
    memset(dist, -1, sizeof dist);
    dist[r][c] = 0;
    queueR[0] = r, queueC[0] = c, reached = 1;
    for (int head = 0; head < reached; head++)
        for (int d = 0; d < 4; d++) {
            int nr = queueR[head] + dr[d], nc = queueC[head] + dc[d];
            if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
            if (wall[nr][nc] || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[queueR[head]][queueC[head]] + 1;
            queueR[reached] = nr, queueC[reached++] = nc;
        }
}

int drive(int taxiR, int taxiC) {
    for (int trip = 0; trip < m; trip++) {
        search(taxiR, taxiC);
        int approach = 1000, bestR = 0, bestC = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (!who[r][c]) continue;
                int far = dist[r][c];
                if (far >= 0 && far < approach) approach = far, bestR = r, bestC = c;
            }
        if (bestR == 0) return -1;
        int id = who[bestR][bestC];
        who[bestR][bestC] = 0;
        search(bestR, bestC);
        taxiR = goalR[id], taxiC = goalC[id];
        int ride = dist[taxiR][taxiC];
        if (ride < 0) return -1;
        fuel -= approach + ride;
        if (fuel < 0) return -1;
        fuel += 2 * ride;
    }
    return fuel;
}

int main() {
    scanf("%d %d %d", &n, &m, &fuel);
    for (int i = 0; i < n * n; i++) scanf("%d", &wall[i / n + 1][i % n + 1]);
    int startR, startC;
    scanf("%d %d", &startR, &startC);
    for (int i = 1; i <= m; i++) {
        int r, c;
        scanf("%d %d %d %d", &r, &c, &goalR[i], &goalC[i]);
        who[r][c] = i;
    }
    printf("%d\n", drive(startR, startC));
}
