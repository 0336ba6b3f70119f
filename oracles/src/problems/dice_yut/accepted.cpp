// Dice Yut Game: give every cell a number of its own, and try every piece for every roll.
#include <cstdio>

const int FINISH = 32;
// The start, the outer track, the three shortcuts, the way that they share, and the finish.
const int POINTS[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                        34, 36, 38, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0};

int rolls[10], onward[33], shortcut[33];
int piece[4];
int best = 0;

int walk(int from, int roll) {
    int to = shortcut[from] ? shortcut[from] : onward[from];
    for (int step = 1; step < roll; step++) to = onward[to];
    return to;
}

bool isTaken(int cell) {
    if (cell == FINISH) return false;
    for (int other = 0; other < 4; other++)
        if (piece[other] == cell) return true;
    return false;
}

void search(int turn, int score) {
    if (turn == 10) {
        if (score > best) best = score;
        return;
    }
    for (int p = 0; p < 4; p++) {
        int from = piece[p];
        // Pieces on the start are alike, so only the first of them is tried.
        if (p > 0 && piece[p - 1] == 0) break;
        if (from == FINISH) continue;
        int to = walk(from, rolls[turn]);
        if (isTaken(to)) continue;
        piece[p] = to;
        search(turn + 1, score + POINTS[to]);
        piece[p] = from;
    }
}

int main() {
    for (int turn = 0; turn < 10; turn++)
        if (std::scanf("%d", &rolls[turn]) != 1) return 1;
    for (int cell = 0; cell < FINISH; cell++) onward[cell] = cell + 1;
    onward[19] = 31;
    onward[22] = onward[24] = 28;
    onward[FINISH] = FINISH;
    shortcut[5] = 20;
    shortcut[10] = 23;
    shortcut[15] = 25;
    search(0, 0);
    std::printf("%d\n", best);
}
