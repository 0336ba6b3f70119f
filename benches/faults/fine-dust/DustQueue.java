import java.io.*;
import java.util.*;

public class Main {
	static class Dust {
		int x, y, w;
		Dust(int x, int y, int w) { this.x = x; this.y = y; this.w = w; }
	}
	static int R, C, T, cleaner = -1;
	static int[][] map;
	static int[] dx = { 0, -1, 0, 1 }, dy = { 1, 0, -1, 0 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		R = Integer.parseInt(st.nextToken());
		C = Integer.parseInt(st.nextToken());
		T = Integer.parseInt(st.nextToken());
		map = new int[R][C];
		for (int i = 0; i < R; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < C; j++) map[i][j] = Integer.parseInt(st.nextToken());
			if (map[i][0] == -1 && cleaner == -1) cleaner = i;
		}
		while (T-- > 0) {
			spread();
			operate(cleaner, 1);
			operate(cleaner + 1, 3);
		}
		int res = 0;
		for (int[] row : map) for (int v : row) if (v > 0) res += v;
		System.out.println(res);
	}

	static void spread() {
		Queue<Dust> q = new ArrayDeque<>();
		for (int i = 0; i < R; i++)
			for (int j = 0; j < C; j++)
				if (map[i][j] > 5) q.add(new Dust(i, j, map[i][j]));
		for (Dust now : q) {
			for (int d = 0; d < 4; d++) {
				int nx = now.x + dx[d], ny = now.y + dy[d];
				if (nx < 0 || nx >= R || ny < 0 || ny >= C || map[nx][ny] == -1) continue;
				map[nx][ny] += now.w / 5;
				map[now.x][now.y] -= now.w / 5;
			}
		}
	}

	static void operate(int x, int turn) {
		int y = 1, d = 0, before = 0;
		while (map[x][y] != -1) {
			int temp = map[x][y];
			map[x][y] = before;
			before = temp;
			if (x + dx[d] < 0 || x + dx[d] >= R || y + dy[d] < 0 || y + dy[d] >= C) d = (d + turn) % 4;
			x += dx[d];
			y += dy[d];
		}
	}
}
