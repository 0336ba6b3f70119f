#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int board[101][101];
int dx[] = {0, 1, 0, -1};
int dy[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, k, l;
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int r, c; cin >> r >> c;
        board[r][c] = 2;
    }
    cin >> l;
    queue<pair<int, char>> q;
    for (int i = 0; i < l; i++) {
        int t; char c; cin >> t >> c;
        q.push({t, c});
    }
    deque<pair<int, int>> dq = {{1, 1}};
    board[1][1] = 1;
    int dir = 0, ans = 0;
    while (++ans) {
        int nx = dq.front().X + dx[dir], ny = dq.front().Y + dy[dir];
        if (nx <= 0 || ny <= 0 || nx > n || ny > n || board[nx][ny] == 1) break;
        if (board[nx][ny] != 2) {
            board[dq.back().X][dq.back().Y] = 0;
            dq.pop_back();
        }
        board[nx][ny] = 1;
        dq.push_front({nx, ny});
        if (q.empty() || q.front().X != ans) continue;
        if (q.front().Y == 'D') {
            dir = (dir + 1) % 4;
            q.pop();
        } else {
            dir = (dir + 3) % 4;
        }
    }
    cout << ans;
}
