// Snake: one branch for each direction, and the body in a ring buffer.
#include <cstdio>

const int RING = 128;

int n, k, l;
bool apple[103][103], body[103][103];
int when[100];
char side[100];
int ring[RING], head, tail;

void enter(int r, int c) {
    body[r][c] = true;
    head = (head + 1) % RING;
    ring[head] = r * 128 + c;
}

void drop_tail() {
    body[ring[tail] / 128][ring[tail] % 128] = false;
    tail = (tail + 1) % RING;
}

char turned(char facing, char to) {
    if (facing == 'E') return to == 'L' ? 'N' : 'S';
    if (facing == 'S') return to == 'L' ? 'E' : 'W';
    if (facing == 'W') return to == 'L' ? 'S' : 'N';
    return to == 'L' ? 'W' : 'E';
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int row, col;
        scanf("%d %d", &row, &col);
        apple[row][col] = true;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", &when[i], &side[i]);

    int r = 1, c = 1, now = 0, used = 0;
    char facing = 'E';
    tail = 1;
    enter(r, c);
    while (true) {
        now++;
        if (facing == 'E') {
            if (c + 1 > n || body[r][c + 1]) break;
            enter(r, c + 1);
            if (apple[r][c + 1]) apple[r][c + 1] = false;
            else drop_tail();
            c++;
        } else if (facing == 'W') {
            if (c - 1 < 1 || body[r][c - 1]) break;
            enter(r, c - 1);
            if (apple[r][c - 1]) apple[r][c - 1] = false;
            else drop_tail();
            c--;
        } else if (facing == 'S') {
            if (r + 1 > n || body[r + 1][c]) break;
            enter(r + 1, c);
            if (apple[r + 1][c]) apple[r + 1][c] = false;
            else drop_tail();
            r++;
        } else {
            if (r - 1 < 1 || body[r - 1][c]) break;
            enter(r - 1, c);
            if (apple[r - 1][c]) apple[r - 1][c] = false;
            else drop_tail();
            r--;
        }
        if (used < l && when[used] == now) facing = turned(facing, side[used++]);
    }
    printf("%d\n", now);
}
