#include <iostream>
using namespace std;

struct Dice {
    int top = 0, bottom = 0, east = 0, west = 0, north = 0, south = 0;
    void roll(int cmd) {
        int t = top;
        switch (cmd) {
        case 1:
            top = west; west = bottom; bottom = east; east = t;
            break;
        case 2:
            top = east;
            bottom = west;
            east = bottom;
            west = t;
            break;
        case 3:
            top = south; south = bottom; bottom = north; north = t;
            break;
        default:
            top = north; north = bottom; bottom = south; south = t;
        }
    }
} dice;

int MAP[20][20];

int main() {
    int N, M, x, y, K;
    cin >> N >> M >> x >> y >> K;
    for (int i = 0; i < N; ++i)
        for (int j = 0; j < M; ++j) cin >> MAP[i][j];
    while (K--) {
        int cmd;
        cin >> cmd;
        int nx = x + (cmd == 4) - (cmd == 3), ny = y + (cmd == 1) - (cmd == 2);
        if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
        x = nx, y = ny;
        dice.roll(cmd);
        if (MAP[x][y]) {
            dice.bottom = MAP[x][y];
            MAP[x][y] = 0;
        } else MAP[x][y] = dice.bottom;
        cout << dice.top << '\n';
    }
}
