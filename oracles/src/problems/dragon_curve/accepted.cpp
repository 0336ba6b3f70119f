// Dragon Curve: double each list of directions, walk it, and count the squares at the end.
#include <cstdio>
#include <vector>

const int dx[4] = {1, 0, -1, 0};
const int dy[4] = {0, -1, 0, 1};

int board[101][101];

void mark(int x, int y) {
    if (x < 0 || x > 100 || y < 0 || y > 100) return;
    board[y][x] = 1;
}

int squares() {
    int count = 0;
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++)
            if (board[y][x] && board[y][x + 1] && board[y + 1][x] && board[y + 1][x + 1]) count++;
    return count;
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        int x, y, d, g;
        scanf("%d %d %d %d", &x, &y, &d, &g);
        std::vector<int> dirs;
        dirs.push_back(d);
        for (int age = 0; age < g; age++) {
            int size = dirs.size();
            for (int i = size - 1; i >= 0; i--) dirs.push_back((dirs[i] + 1) % 4);
        }
        mark(x, y);
        for (int dir : dirs) {
            x += dx[dir], y += dy[dir];
            mark(x, y);
        }
    }
    printf("%d\n", squares());
}
