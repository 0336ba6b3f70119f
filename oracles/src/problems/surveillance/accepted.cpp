// Surveillance: try every turn of every camera, and count for each cell the rays that cross it.
#include <cstdio>

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
// The ways of each type before it is turned, and how many of its turns differ.
const int WAYS[6][4] = {{}, {1, 0, 0, 0}, {1, 0, 1, 0}, {1, 1, 0, 0}, {1, 1, 0, 1}, {1, 1, 1, 1}};
const int TURNS[6] = {0, 4, 2, 4, 4, 1};

int n, m, office[8][8], rays[8][8];
int cameras, cameraRow[8], cameraCol[8];
int best = 100;

void cast(int camera, int turn, int change) {
    int type = office[cameraRow[camera]][cameraCol[camera]];
    for (int way = 0; way < 4; way++) {
        if (!WAYS[type][way]) continue;
        int d = (way + turn) % 4;
        int r = cameraRow[camera] + DR[d], c = cameraCol[camera] + DC[d];
        for (; r >= 0 && r < n && c >= 0 && c < m; r += DR[d], c += DC[d]) {
            if (office[r][c] == 6) break;
            rays[r][c] += change;
        }
    }
}

int blindSpots() {
    int count = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (office[r][c] == 0 && rays[r][c] == 0) count++;
    return count;
}

void search(int camera) {
    if (camera == cameras) {
        int blind = blindSpots();
        if (blind < best) best = blind;
        return;
    }
    int type = office[cameraRow[camera]][cameraCol[camera]];
    for (int turn = 0; turn < TURNS[type]; turn++) {
        cast(camera, turn, 1);
        search(camera + 1);
        cast(camera, turn, -1);
    }
}

int main() {
    if (std::scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (std::scanf("%d", &office[r][c]) != 1) return 1;
            if (office[r][c] >= 1 && office[r][c] <= 5) {
                cameraRow[cameras] = r;
                cameraCol[cameras++] = c;
            }
        }
    }
    search(0);
    std::printf("%d\n", best);
}
