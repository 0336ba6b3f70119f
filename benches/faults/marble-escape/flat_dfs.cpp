#include <iostream>
#include <string>
using namespace std;

int n, m, best = 11;
string s;
int seen[100][100];

int roll(int p, int d, int other) {
    while (s[p] != 'O' && s[p + d] != '#' && (p + d != other || s[other] == 'O')) p += d;
    return p;
}

void dfs(int r, int b, int depth) {
    if (depth >= best || s[b] == 'O') return;
    if (s[r] == 'O') {
        best = depth;
        return;
    }
    if (seen[r][b]) return;
    seen[r][b] = depth + 1;
    for (int d : {1, -1, m, -m}) {
        int nr = roll(r, d, b);
        int nb = roll(b, d, nr);
        nr = roll(nr, d, nb);
        dfs(nr, nb, depth + 1);
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        string row;
        cin >> row;
        s += row;
    }
    dfs(s.find('R'), s.find('B'), 0);
    cout << (best > 10 ? -1 : best) << endl;
}
