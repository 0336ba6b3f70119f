#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
struct Box { ll x1, y1, x2, y2; };
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    ll L; int n;
    cin >> L >> n;
    vector<Box> body{{0, 0, 0, 0}};
    ll x = 0, y = 0, ans = 0;
    int d = 0;
    for (int i = 0; i <= n; i++) {
        ll t = 1e9; char c = 'L';
        if (i < n) cin >> t >> c;
        ll die = L + 1 - (x * dx[d] + y * dy[d]);
        for (Box &b : body) {
            ll cx = min(max(x + dx[d], b.x1), b.x2);
            ll cy = min(max(y + dy[d], b.y1), b.y2);
            ll dist = (cx - x) * dx[d] + (cy - y) * dy[d];
            if (dist > 0 && cx == x + dist * dx[d] && cy == y + dist * dy[d]) die = min(die, dist);
        }
        if (die <= t) {
            cout << ans + die << '\n';
            return 0;
        }
        Box b{x, y, x + t * dx[d], y + t * dy[d]};
        x = b.x2, y = b.y2;
        if (b.x1 > b.x2) swap(b.x1, b.x2);
        body.push_back(b);
        ans += t;
        d = (d + (c == 'L' ? 1 : 3)) % 4;
    }
}
