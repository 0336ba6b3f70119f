#include <iostream>
#include <algorithm>
using namespace std;
int n, ans;

struct Board {
    int a[20][20];
    void rotate() {
        Board t = *this;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) a[y][x] = t.a[n - x - 1][y];
    }
    void up() {
        for (int x = 0; x < n; x++) {
            int target = -1;
            bool merged = false;
            for (int y = 0; y < n; y++) {
                int v = a[y][x];
                if (v == 0) continue;
                a[y][x] = 0;
                if (target >= 0 && !merged && a[target][x] == v) {
                    a[target][x] *= 2;
                    merged = true;
                } else {
                    a[++target][x] = v;
                }
                ans = max(ans, a[target][x]);
            }
        }
    }
};

void dfs(Board cur, int count) {
    if (count == 5) return;
    for (int dir = 0; dir < 4; dir++) {
        Board next = cur;
        next.up();
        dfs(next, count + 1);
        cur.rotate();
    }
}

int main() {
    Board b{};
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> b.a[y][x];
    dfs(b, 0);
    cout << ans << "\n";
}
