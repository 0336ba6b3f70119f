// Gears: settle every direction first, then shift the teeth.
#include <cstdio>

char gear[4][9];

void turn(int g, int d) {
    char old[8];
    for (int j = 0; j < 8; j++) old[j] = gear[g][j];
    for (int j = 0; j < 8; j++) gear[g][(j + d + 8) % 8] = old[j];
}

void command(int g, int d) {
    int spin[4] = {0, 0, 0, 0};
    spin[g] = d;
    for (int i = g - 1; i >= 0; i--) {
        if (gear[i][2] == gear[i + 1][6]) break;
        spin[i] = -spin[i + 1];
    }
    for (int i = g + 1; i < 4; i++) {
        if (gear[i - 1][2] == gear[i][6]) break;
        spin[i] = -spin[i - 1];
    }
    for (int i = 0; i < 4; i++) turn(i, spin[i]);
}

int main() {
    for (int i = 0; i < 4; i++) scanf("%s", gear[i]);
    int k;
    scanf("%d", &k);
    while (k--) {
        int g, d;
        scanf("%d %d", &g, &d);
        command(g - 1, d);
    }
    int score = 0;
    for (int i = 0; i < 4; i++)
        if (gear[i][0] == '1') score += 1 << i;
    printf("%d\n", score);
}
