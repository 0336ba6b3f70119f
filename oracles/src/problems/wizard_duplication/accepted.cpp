// Wizard Shark and Duplication: a count for each cell and direction, and all 64 walks of the shark.
#include <cstdio>
#include <cstring>

const int fr[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int fc[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int sr[4] = {-1, 0, 1, 0};
const int sc[4] = {0, -1, 0, 1};

int fish[4][4][8], swum[4][4][8], smell[4][4], sharkR, sharkC;

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int countOn(int r, int c) {
    int count = 0;
    for (int d = 0; d < 8; d++) count += swum[r][c][d];
    return count;
}

void swim(int r, int c, int d) {
    for (int turn = 0; turn < 8; turn++) {
        int way = (d + 8 - turn) % 8, nr = r + fr[way], nc = c + fc[way];
        if (!inside(nr, nc) || smell[nr][nc]) continue;
        if (nr == sharkR && nc == sharkC) continue;
        swum[nr][nc][way] += fish[r][c][d];
        return;
    }
    swum[r][c][d] += fish[r][c][d];
}

int worthOf(int walk) {
    bool visited[4][4] = {};
    int r = sharkR, c = sharkC, worth = 0;
    for (int shift = 4; shift >= 0; shift -= 2) {
        r += sr[walk >> shift & 3], c += sc[walk >> shift & 3];
        if (!inside(r, c)) return -1;
        if (!visited[r][c]) worth += countOn(r, c);
        visited[r][c] = true;
    }
    return worth;
}

void hunt() {
    int most = -1, best = -1;
    for (int walk = 0; walk < 64; walk++)
        if (worthOf(walk) > most) most = worthOf(walk), best = walk;
    for (int shift = 4; best >= 0 && shift >= 0; shift -= 2) {
        sharkR += sr[best >> shift & 3], sharkC += sc[best >> shift & 3];
        if (countOn(sharkR, sharkC) == 0) continue;
        memset(swum[sharkR][sharkC], 0, sizeof swum[0][0]);
        smell[sharkR][sharkC] = 3;
    }
}

int main() {
    int m, rounds;
    scanf("%d %d", &m, &rounds);
    while (m--) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        fish[r - 1][c - 1][d - 1]++;
    }
    scanf("%d %d", &sharkR, &sharkC);
    sharkR--, sharkC--;
    while (rounds--) {
        memset(swum, 0, sizeof swum);
        for (int i = 0; i < 128; i++) swim(i / 32, i / 8 % 4, i % 8);
        hunt();
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) {
                if (smell[r][c]) smell[r][c]--;
                for (int d = 0; d < 8; d++) fish[r][c][d] += swum[r][c][d];
            }
    }
    int total = 0;
    for (int i = 0; i < 128; i++) total += fish[i / 32][i / 8 % 4][i % 8];
    printf("%d\n", total);
}
