#include <cstdio>
#include <vector>
#include <algorithm>
using ll = long long;
struct P { ll x, y; };
std::vector<P> path{{0, 0}};

// The snake always faces +x. The world turns under it.
void spin(char c) {
    for (P &p : path) {
        if (c == 'L') p = {p.y, -p.x};
        else p = {-p.y, p.x};
    }
}

int main() {
    ll L, sum = 0;
    int n;
    scanf("%lld %d", &L, &n);
    while (true) {
        ll t = 1LL << 40;
        char c = 0;
        if (n-- > 0) scanf("%lld %c", &t, &c);
        P head = path.back();
        ll stop = L + 1 - head.y;
        for (size_t i = 1; i < path.size(); i++) {
            P a = path[i - 1], b = path[i];
            if (head.y < std::min(a.y, b.y) || head.y > std::max(a.y, b.y)) continue;
            ll near = std::min(a.x, b.x);
            if (near > head.x) stop = std::min(stop, near - head.x);
        }
        if (stop <= t) {
            printf("%lld\n", sum + stop);
            break;
        }
        sum += t;
        path.push_back({head.x + t, head.y});
        spin(c);
    }
}
