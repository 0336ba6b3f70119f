// Huge Snake: each straight run is held against the walls and all earlier runs.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;
typedef long long ll;

const ll NEVER = 1000000000;
const int RIGHT = 0, UP = 1, LEFT = 2, DOWN = 3;
const int dx[4] = {1, 0, -1, 0};
const int dy[4] = {0, 1, 0, -1};

struct Segment {
    ll left, right, low, high;
};

ll half, x, y;
int d = RIGHT;
vector<Segment> body;

bool between(ll a, ll v, ll b) { return a <= v && v <= b; }

ll steps_to_wall() {
    if (d == RIGHT) return half - x + 1;
    if (d == UP) return half - y + 1;
    if (d == LEFT) return half + x + 1;
    return half + y + 1;
}

ll steps_to(const Segment& s) {
    if (d == RIGHT && between(s.low, y, s.high) && s.left > x) return s.left - x;
    if (d == UP && between(s.left, x, s.right) && s.low > y) return s.low - y;
    if (d == LEFT && between(s.low, y, s.high) && s.right < x) return x - s.right;
    if (d == DOWN && between(s.left, x, s.right) && s.high < y) return y - s.high;
    return NEVER;
}

int main() {
    int n;
    scanf("%lld %d", &half, &n);
    vector<ll> length(1001);
    vector<char> side(1001);
    for (int i = 0; i < n; i++) scanf("%lld %c", &length[i], &side[i]);
    length.at(n) = 2 * half + 1;

    ll elapsed = 0;
    for (int i = 0; i <= n; i++) {
        ll t = length[i];
        ll hit = NEVER;
        for (const Segment& s : body) hit = min(hit, steps_to(s));
        ll fatal = min(hit, steps_to_wall());
        if (fatal <= t) {
            elapsed += fatal;
            break;
        }
        ll nx = x + dx[d] * t, ny = y + dy[d] * t;
        body.push_back({min(x, nx), max(x, nx), min(y, ny), max(y, ny)});
        x = nx;
        y = ny;
        elapsed += t;
        d = (d + (side[i] == 'L' ? 1 : 3)) % 4;
    }
    printf("%lld\n", elapsed);
}
