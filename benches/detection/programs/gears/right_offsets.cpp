// Gears: the teeth stay put, and each gear counts how far it has turned.
#include <cstdio>
#include <cstdlib>

char teeth[5][9];
int turned[5];

char tooth(int g, int index) { return teeth[g][(index - turned[g] + 800) % 8]; }

void spin(int g, int d, int from) {
    if (g > 1 && from != g - 1 && tooth(g, 6) != tooth(g - 1, 2)) spin(g - 1, -d, g);
    if (g < 4 && from != g + 1 && tooth(g, 2) != tooth(g + 1, 6)) spin(g + 1, -d, g);
    turned[g] += d;
}

int main() {
    int k, which[100], way[100];
    scanf("%s %s %s %s %d", teeth[1], teeth[2], teeth[3], teeth[4], &k);
    for (int i = 0; i < k; i++) scanf("%d %d", &which[i], &way[i]);
    for (int i = 0; i < k; i++) spin(which[i], way[i], -1);
    int score = 0;
    for (int g = 4; g >= 1; g--) score = score * 2 + (tooth(g, 0) - '0');
    printf("%d\n", score);
}
