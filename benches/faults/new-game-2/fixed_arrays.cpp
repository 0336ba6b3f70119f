#include <cstdio>

int n, k, col[14][14], st[14][14][32], h[14][14];
int py[10], px[10], pd[10];
const int dy[5] = {0, 0, 0, -1, 1}, dx[5] = {0, 1, -1, 0, 0};

int step(int i) {
	int y = py[i], x = px[i];
	if (col[y + dy[pd[i]]][x + dx[pd[i]]] == 2) pd[i] = pd[i] % 2 ? pd[i] + 1 : pd[i] - 1;
	int ny = y + dy[pd[i]], nx = x + dx[pd[i]];
	if (col[ny][nx] == 2) return 0;
	int b = 0;
	while (st[y][x][b] != i) b++;
	int cnt = h[y][x] - b;
	for (int j = 0; j < cnt; j++) {
		int p = st[y][x][col[ny][nx] ? h[y][x] - 1 - j : b + j];
		st[ny][nx][h[ny][nx]++] = p;
		py[p] = ny, px[p] = nx;
	}
	return h[ny][nx];
}

int main() {
	scanf("%d %d", &n, &k);
	for (int i = 0; i <= n + 1; i++)
		for (int j = 0; j <= n + 1; j++) {
			col[i][j] = 2;
			if (i >= 1 && j >= 1 && i <= n && j <= n) scanf("%d", &col[i][j]);
		}
	for (int i = 0; i < k; i++) {
		scanf("%d %d %d", py + i, px + i, pd + i);
		st[py[i]][px[i]][h[py[i]][px[i]]++] = i;
	}
	for (int t = 1; t <= 1000; t++)
		for (int i = 0; i < k; i++)
			if (step(i) >= 4) return printf("%d", t), 0;
	puts("-1");
}
