#include <iostream>
#include <string>
using namespace std;

string s[4];
int top[4];
const int point[4] = {1, 2, 4, 6};

char tooth(int g, int k) { return s[g][(top[g] + k) % 8]; }

void go(int g, int dir, int from) {
    if (g > 0 && from != g - 1 && tooth(g, 6) != tooth(g - 1, 2)) go(g - 1, -dir, g);
    if (g < 3 && from != g + 1 && tooth(g, 2) != tooth(g + 1, 6)) go(g + 1, -dir, g);
    top[g] = (top[g] - dir + 8) % 8;
}

int main() {
    for (auto &t : s) cin >> t;
    int k;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int g, dir;
        cin >> g >> dir;
        go(g - 1, dir, -5);
    }
    int total = 0;
    for (int g = 0; g < 4; g++)
        if (tooth(g, 0) == '1') total += point[g];
    cout << total;
}
