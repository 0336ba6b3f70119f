#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Shark { int r, c, s, d, z; bool dead; };
int R, C, M, at[101][101];
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};
vector<Shark> v(1);

void swim(Shark &k) {
	int &p = k.d <= 2 ? k.r : k.c;
	int len = k.d <= 2 ? R : C;
	p += (dr[k.d] + dc[k.d]) * (k.s % (2 * len - 2));
	while (p < 1 || p > len) {
		p = p < 1 ? 2 - p : 2 * len - p;
		k.d += k.d % 2 ? 1 : -1;
	}
}

int main(void) {
	cin >> R >> C >> M;
	for (int i = 1; i <= M; i++) {
		Shark k{};
		cin >> k.r >> k.c >> k.s >> k.d >> k.z;
		v.push_back(k);
		at[k.r][k.c] = i;
	}
	int answer = 0;
	for (int man = 1; man <= C; man++) {
		for (int r = 1; r < R; r++) {
			if (at[r][man] == 0) continue;
			answer += v[at[r][man]].z;
			v[at[r][man]].dead = true;
			break;
		}
		fill(&at[0][0], &at[0][0] + 101 * 101, 0);
		for (int i = 1; i <= M; i++) {
			if (v[i].dead) continue;
			swim(v[i]);
			int &cell = at[v[i].r][v[i].c];
			if (cell && v[cell].z > v[i].z) v[i].dead = true;
			else {
				v[cell].dead = true;
				cell = i;
			}
		}
	}
	cout << answer << "\n";
}
