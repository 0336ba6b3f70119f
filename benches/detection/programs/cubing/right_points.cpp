// Cubing: every sticker is a point in space, and a move rotates the points of one layer.
#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The axes point right, up and to the front. The cube reaches from -3 to 3.
struct Sticker {
    array<int, 3> at;
    char colour;
};

// Two faces for each axis, the positive one first.
const string FACES = "RLUDFB", COLOURS = "bgwyro";

vector<Sticker> solved() {
    vector<Sticker> cube;
    for (int face = 0; face < 6; face++)
        for (int a = -2; a <= 2; a += 2)
            for (int b = -2; b <= 2; b += 2) {
                Sticker sticker{{}, COLOURS[face]};
                int axis = face / 2;
                sticker.at[axis] = face % 2 ? -3 : 3;
                sticker.at[(axis + 1) % 3] = a;
                sticker.at[(axis + 2) % 3] = b;
                cube.push_back(sticker);
            }
    return cube;
}

void turn(vector<Sticker> &cube, const string &move) {
    int face = FACES.find(move[0]), axis = face / 2, side = face % 2 ? -1 : 1;
    int way = move[1] == '+' ? side : -side;
    for (Sticker &sticker : cube) {
        if (sticker.at[axis] * side < 2) continue;
        int &a = sticker.at[(axis + 1) % 3], &b = sticker.at[(axis + 2) % 3];
        swap(a, b);
        a *= way;
        b *= -way;
    }
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        vector<Sticker> cube = solved();
        int n;
        cin >> n;
        for (string move; n-- && cin >> move;) turn(cube, move);
        vector<string> top(3, "???");
        for (const Sticker &sticker : cube)
            if (sticker.at[1] == 3) top[sticker.at[2] / 2 + 1][sticker.at[0] / 2 + 1] = sticker.colour;
        for (const string &row : top) cout << row << '\n';
    }
}
