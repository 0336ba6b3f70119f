#include <iostream>
#include <vector>
#include <algorithm>
#define endl "\n"
#define MAX 13
using namespace std;

struct CHESS { int x, y, dir; } Chess[10];
int N, K, MAP[MAX][MAX];
vector<int> State[MAX][MAX];
int dx[] = { 0, 0, 0, -1, 1 };
int dy[] = { 0, 1, -1, 0, 0 };

int Reverse_Dir(int d)
{
    if (d == 1) return 2;
    if (d == 2) return 1;
    if (d == 3) return 4;
    return 4;
}

bool Can_Go(int x, int y) { return x >= 1 && y >= 1 && x <= N && y <= N && MAP[x][y] != 2; }

int Solution()
{
    for (int Time = 1; Time <= 1000; Time++)
    {
        for (int i = 0; i < K; i++)
        {
            int x = Chess[i].x, y = Chess[i].y;
            int &dir = Chess[i].dir;
            if (State[x][y][0] != i) continue;
            if (!Can_Go(x + dx[dir], y + dy[dir])) dir = Reverse_Dir(dir);
            int nx = x + dx[dir], ny = y + dy[dir];
            if (!Can_Go(nx, ny)) continue;
            if (MAP[nx][ny] == 1) reverse(State[x][y].begin(), State[x][y].end());
            for (int Idx : State[x][y])
            {
                State[nx][ny].push_back(Idx);
                Chess[Idx].x = nx;
                Chess[Idx].y = ny;
            }
            State[x][y].clear();
            if (State[nx][ny].size() >= 4) return Time;
        }
    }
    return -1;
}

int main(void)
{
    cin >> N >> K;
    for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) cin >> MAP[i][j];
    for (int i = 0; i < K; i++)
    {
        cin >> Chess[i].x >> Chess[i].y >> Chess[i].dir;
        State[Chess[i].x][Chess[i].y].push_back(i);
    }
    cout << Solution() << endl;
    return 0;
}
