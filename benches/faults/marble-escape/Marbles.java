import java.io.*;
import java.util.*;

public class Main {
	static char[][] map;
	static int[] dy = {-1, 1, 0, 0}, dx = {0, 0, -1, 1};

	static int[] slide(int y, int x, int d) {
		int n = 0;
		for (; map[y][x] != 'O' && map[y + dy[d]][x + dx[d]] != '#'; n++) {
			y += dy[d];
			x += dx[d];
		}
		return new int[] {y, x, n};
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine().split(" ")[0]);
		map = new char[N][];
		int[] first = new int[5];
		for (int i = 0; i < N; i++) {
			String line = br.readLine();
			map[i] = line.toCharArray();
			if (line.contains("R")) { first[0] = i; first[1] = line.indexOf('R'); }
			if (line.contains("B")) { first[2] = i; first[3] = line.indexOf('B'); }
		}
		Set<Integer> visited = new HashSet<>();
		Queue<int[]> q = new LinkedList<>();
		q.offer(first);
		while (!q.isEmpty() && q.peek()[4] < 10) {
			int[] cur = q.poll();
			for (int d = 0; d < 4; d++) {
				int[] red = slide(cur[0], cur[1], d), blue = slide(cur[2], cur[3], d);
				if (map[blue[0]][blue[1]] == 'O') continue;
				if (map[red[0]][red[1]] == 'O') {
					System.out.println(cur[4] + 1);
					return;
				}
				if (red[0] == blue[0] && red[1] == blue[1]) {
					int[] late = red[2] > blue[2] ? red : blue;
					late[0] -= dy[d];
					late[1] -= dx[d];
				}
				if (visited.add(red[0] * 1000 + red[1] * 100 + blue[0] * 10 + blue[0]))
					q.offer(new int[] {red[0], red[1], blue[0], blue[1], cur[4] + 1});
			}
		}
		System.out.println(-1);
	}
}
