#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int n, a[20][20], dist[20][20];
int sy, sx, sz = 2, ate, ans;
int dy[] = { -1,0,0,1 }, dx[] = { 0,-1,1,0 };

bool hunt() {
	for (int i = 0; i < n; i++)
		for (int j = 1; j < n; j++) dist[i][j] = 0;
	queue<pair<int, int>> q;
	q.push({ sy, sx });
	dist[sy][sx] = 1;
	while (!q.empty()) {
		auto [y, x] = q.front(); q.pop();
		for (int d = 0; d < 4; d++) {
			int ny = y + dy[d], nx = x + dx[d];
			if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
			if (dist[ny][nx] || a[ny][nx] > sz) continue;
			dist[ny][nx] = dist[y][x] + 1;
			q.push({ ny, nx });
		}
	}
	int best = 1e9;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			if (dist[i][j] && a[i][j] && a[i][j] < sz && dist[i][j] < best)
				best = dist[i][j], sy = i, sx = j;
	if (best == 1e9) return false;
	ans += best - 1;
	a[sy][sx] = 0;
	if (++ate == sz) sz++, ate = 0;
	return true;
}

int main() {
	cin >> n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++) {
			cin >> a[i][j];
			if (a[i][j] == 9) sy = i, sx = j, a[i][j] = 0;
		}
	while (hunt());
	cout << ans;
}
