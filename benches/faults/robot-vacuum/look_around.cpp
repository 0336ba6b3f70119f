#include <stdio.h>

int N, M, r, c, d;
int room[50][50];
int dr[4] = { -1, 0, 1, 0 };
int dc[4] = { 0, 1, 0, -1 };

bool dirty_near()
{
	for (int i = 0; i < 3; i++)
	{
		if (room[r + dr[i]][c + dc[i]] == 0)
			return true;
	}
	return false;
}

int main()
{
	scanf("%d%d%d%d%d", &N, &M, &r, &c, &d);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			scanf("%d", &room[i][j]);
	int cnt = 0;
	while (1)
	{
		if (room[r][c] == 0)
		{
			room[r][c] = -1;
			cnt++;
		}
		if (dirty_near())
		{
			d = (d + 3) % 4;
			if (room[r + dr[d]][c + dc[d]] == 0)
			{
				r += dr[d];
				c += dc[d];
			}
		}
		else
		{
			r -= dr[d];
			c -= dc[d];
			if (room[r][c] == 1) break;
		}
	}
	printf("%d", cnt);
	return 0;
}
