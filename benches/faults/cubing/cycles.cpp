#include <iostream>
#include <string>
using namespace std;

// U 0-8, D 9-17, F 18-26, B 27-35, L 36-44, R 45-53
const string NAME = "UDFBLR";
const int ring[6][12] = {
    {18, 19, 20, 36, 37, 38, 27, 28, 29, 45, 46, 47},
    {24, 25, 26, 51, 52, 53, 33, 34, 35, 42, 43, 44},
    {6, 7, 8, 45, 48, 51, 11, 10, 9, 44, 41, 38},
    {2, 1, 0, 36, 39, 42, 15, 16, 17, 53, 50, 47},
    {0, 3, 6, 18, 21, 24, 9, 12, 15, 35, 31, 29},
    {8, 5, 2, 27, 30, 33, 17, 14, 11, 26, 23, 20},
};
const int rim[8] = {0, 1, 2, 5, 8, 7, 6, 3};

void turn(string& cube, int f) {
    string old = cube;
    for (int i = 0; i < 12; i++) cube[ring[f][(i + 3) % 12]] = old[ring[f][i]];
    for (int i = 0; i < 8; i++) cube[f * 9 + rim[(i + 2) % 8]] = old[f * 9 + rim[i]];
}

int main() {
    int tc;
    cin >> tc;
    while (tc--) {
        string cube, op;
        for (char c : string("wyrogb")) cube += string(9, c);
        int n;
        cin >> n;
        while (n--) {
            cin >> op;
            for (int k = op[1] == '+' ? 1 : 3; k > 0; k--) turn(cube, NAME.find(op[0]));
        }
        for (int i = 0; i < 3; i++) cout << cube.substr(i * 3, 3) << '\n';
    }
}
