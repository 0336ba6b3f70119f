// Cubing: every face is stored as seen from outside on the net, its stickers in reading order.
#include <cstdio>
#include <cstring>

enum { U, D, F, B, L, R };
const char FACES[] = "UDFBLR";
const char COLOURS[] = "wyrogb";

// The strips around each face, as a face and three stickers. Clockwise carries each to the next.
const int STRIPS[6][4][4] = {
    {{F, 0, 1, 2}, {L, 0, 1, 2}, {B, 0, 1, 2}, {R, 0, 1, 2}},
    {{F, 6, 7, 8}, {R, 6, 7, 8}, {B, 6, 7, 8}, {L, 6, 7, 8}},
    {{U, 6, 7, 8}, {R, 0, 3, 6}, {D, 2, 1, 0}, {L, 8, 5, 2}},
    {{U, 0, 1, 2}, {L, 6, 3, 0}, {D, 8, 7, 6}, {R, 2, 5, 8}},
    {{U, 0, 3, 6}, {F, 0, 3, 6}, {D, 0, 3, 6}, {B, 8, 5, 2}},
    {{U, 2, 5, 8}, {B, 6, 3, 0}, {D, 2, 5, 8}, {F, 2, 5, 8}},
};

char cube[6][9];

void reset() {
    for (int f = 0; f < 6; f++) memset(cube[f], COLOURS[f], 9);
}

void clockwise(int f) {
    char old[6][9];
    memcpy(old, cube, sizeof cube);
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++) cube[f][3 * c + 2 - r] = old[f][3 * r + c];
    for (int s = 0; s < 4; s++) {
        const int *from = STRIPS[f][s], *to = STRIPS[f][(s + 1) % 4];
        for (int i = 1; i <= 3; i++) cube[to[0]][to[i]] = old[from[0]][from[i]];
    }
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        reset();
        int n;
        scanf("%d", &n);
        while (n--) {
            char face, sign;
            scanf(" %c%c", &face, &sign);
            int f = strchr(FACES, face) - FACES;
            int quarters = sign == '+' ? 1 : 3;
            while (quarters--) clockwise(f);
        }
        for (int r = 0; r < 3; r++) printf("%.3s\n", cube[U] + 3 * r);
    }
}
