#include <cstdio>
int n, k, l, seen[102][102];
bool apple[102][102];
char turn[10005];
int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
int main() {
	scanf("%d %d", &n, &k);
	while (k--) {
		int a, b;
		scanf("%d %d", &a, &b);
		apple[a][b] = true;
	}
	scanf("%d", &l);
	while (l--) {
		int t; char c;
		scanf("%d %c", &t, &c);
		turn[t] = c;
	}
	int y = 1, x = 1, d = 0, len = 1, t = 1;
	seen[1][1] = 1;
	for (;; t++) {
		y += dy[d], x += dx[d];
		if (y < 1 || x < 1 || y > n || x > n) break;
		if (seen[y][x] && t - seen[y][x] <= len) break;
		if (apple[y][x]) apple[y][x] = false, len++;
		seen[y][x] = t + 1;
		if (t <= 10000 && turn[t] == 'D') d = (d + 1) % 4;
		if (t <= 10000 && turn[t] == 'L') d = (d + 3) % 4;
	}
	printf("%d\n", t);
}
