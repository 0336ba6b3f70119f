#include <stdio.h>
#include <queue>
using namespace std;

struct INFO { int ry, rx, by, bx, count; };
char map[11][11];
bool visited[10][10][10][10];
const int dy[] = { -1, 1, 0, 0 };
const int dx[] = { 0, 0, -1, 1 };

int go(int &y, int &x, int dir) {
	int moved = 0;
	while (map[y][x] != 'O' && map[y + dy[dir]][x + dx[dir]] != '#') {
		y += dy[dir], x += dx[dir];
		++moved;
	}
	return moved;
}

int main() {
	int n, m;
	INFO start = {};
	scanf("%d %d", &n, &m);
	for (int y = 0; y < n; ++y) {
		scanf("%s", map[y]);
		for (int x = 0; x < m; ++x) {
			if (map[y][x] == 'R') start.ry = y, start.rx = x;
			if (map[y][x] == 'B') start.by = y, start.bx = x;
		}
	}
	queue<INFO> q;
	q.push(start);
	int ret = -1;
	for (; !q.empty() && ret < 0 && q.front().count < 10; q.pop()) {
		for (int dir = 1; dir < 4; ++dir) {
			INFO next = q.front();
			int red = go(next.ry, next.rx, dir), blue = go(next.by, next.bx, dir);
			++next.count;
			if (map[next.by][next.bx] == 'O') continue;
			if (map[next.ry][next.rx] == 'O') ret = next.count;
			if (next.ry == next.by && next.rx == next.bx) {
				if (red > blue) next.ry -= dy[dir], next.rx -= dx[dir];
				else next.by -= dy[dir], next.bx -= dx[dir];
			}
			bool &seen = visited[next.ry][next.rx][next.by][next.bx];
			if (!seen) q.push(next);
			seen = true;
		}
	}
	printf("%d\n", ret);
	return 0;
}
