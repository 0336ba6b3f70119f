// Snake: each cell remembers when the head last entered it; turns are a table by second.
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {1, 0, -1, 0};

bool apple[101][101];
int stamp[101][101];  // the second plus one; 0 is never

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    while (k--) {
        int row, col;
        scanf("%d %d", &row, &col);
        apple[row][col] = true;
    }
    vector<int> turn_at(10001);
    scanf("%d", &l);
    while (l--) {
        int x;
        char side;
        scanf("%d %c", &x, &side);
        turn_at.at(x) = side == 'D' ? 1 : -1;
    }

    int r = 1, c = 1, length = 1, answer = 0;
    int turned = 400;  // quarter turns to the right, kept above zero
    stamp[1][1] = 1;
    for (int now = 1; now <= 10000; now++) {
        int d = turned % 4;
        r += dr[d];
        c += dc[d];
        bool off_board = r < 1 || r > n || c < 1 || c > n;
        if (off_board || (stamp[r][c] != 0 && now - stamp[r][c] < length)) {
            answer = now;
            break;
        }
        stamp[r][c] = now + 1;
        if (apple[r][c]) {
            apple[r][c] = false;
            length++;
        }
        turned += turn_at.at(now);
    }
    printf("%d\n", answer);
}
