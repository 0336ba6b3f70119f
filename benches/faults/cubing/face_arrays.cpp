#include <cstdio>
#include <cstring>
enum { U, D, F, B, L, R };
char c[6][3][3];

void cycle(char &a, char &b, char &d, char &e) {
    char t = e;
    e = d; d = b; b = a; a = t;
}

void face(int f) {
    cycle(c[f][0][0], c[f][0][2], c[f][2][2], c[f][2][0]);
    cycle(c[f][0][1], c[f][1][2], c[f][2][1], c[f][1][0]);
}

void strips(int f) {
    for (int i = 0, j = 2; i < 3; i++, j--) {
        if (f == U) cycle(c[F][0][i], c[L][0][i], c[B][0][i], c[R][0][i]);
        if (f == D) cycle(c[F][2][i], c[R][2][i], c[B][2][i], c[L][2][i]);
        if (f == F) cycle(c[U][2][i], c[R][i][0], c[D][0][j], c[L][j][2]);
        if (f == B) cycle(c[U][0][j], c[L][i][0], c[D][2][i], c[R][j][2]);
        if (f == L) cycle(c[U][i][0], c[F][i][0], c[D][i][0], c[B][j][2]);
        if (f == R) cycle(c[U][j][2], c[B][i][0], c[D][j][2], c[F][j][2]);
    }
}

int main() {
    int T, n;
    char op[4];
    const char *names = "UDFBLR";
    for (scanf("%d", &T); T--;) {
        for (int f = 0; f < 6; f++) memset(c[f], "wyrogb"[f], 9);
        for (scanf("%d", &n); n--;) {
            scanf("%s", op);
            int f = strchr(names, op[0]) - names;
            face(f);
            for (int k = 0; k < (op[1] == '+' ? 1 : 3); k++) strips(f);
        }
        for (int i = 0; i < 3; i++) printf("%.3s\n", c[U][i]);
    }
}
