#include <iostream>
#include <cstring>
using namespace std;

int R, C, T, up;
int a[52][52], add[52][52];
const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

void show(const char* what) {
    if (R * C > 100 || T > 20) return;
    cerr << "--- " << what << " ---\n";
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) cerr << a[i][j] << '\t';
        cerr << '\n';
    }
}

int main() {
    cin >> R >> C >> T;
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++) {
            cin >> a[i][j];
            if (a[i][j] < 0 && !up) up = i;
        }
    int dn = up + 1;
    for (int t = 0; t < T; t++) {
        memset(add, 0, sizeof add);
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                for (int d = 0; d < 4 && a[i][j] > 0; d++) {
                    int r = i + dr[d], c = j + dc[d];
                    if (r < 1 || c < 1 || r > R || c > C || a[r][c] < 0) continue;
                    add[r][c] += a[i][j] / 5;
                    add[i][j] -= a[i][j] / 5;
                }
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++) a[i][j] += add[i][j];
        show("spread");
        for (int i = up - 1; i > 1; i--) a[i][1] = a[i - 1][1];
        for (int j = C - 1; j >= 1; j--) a[1][j] = a[1][j + 1];
        for (int i = 1; i < up; i++) a[i][C] = a[i + 1][C];
        for (int j = C; j > 2; j--) a[up][j] = a[up][j - 1];
        for (int i = dn + 1; i < R; i++) a[i][1] = a[i + 1][1];
        for (int j = 1; j < C; j++) a[R][j] = a[R][j + 1];
        for (int i = R; i > dn; i--) a[i][C] = a[i - 1][C];
        for (int j = C; j > 2; j--) a[dn][j] = a[dn][j - 1];
        a[up][2] = a[dn][2] = 0;
        show("wind");
    }
    int sum = 2;
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++) sum += a[i][j];
    cout << sum << endl;
    return 0;
}
