import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		Scanner sc = new Scanner(new BufferedInputStream(System.in));
		int N = sc.nextInt(), K = sc.nextInt();
		int[][] map = new int[N + 2][N + 2];
		String[][] on = new String[N + 2][N + 2];
		for (int[] row : map) Arrays.fill(row, 2);
		for (String[] row : on) Arrays.fill(row, "");
		for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) map[i][j] = sc.nextInt();
		int[] r = new int[K], c = new int[K], d = new int[K];
		for (int i = 0; i < K; i++) {
			r[i] = sc.nextInt();
			c[i] = sc.nextInt();
			d[i] = sc.nextInt() - 1;
			on[r[i]][c[i]] += i;
		}
		int[] dr = {0, 0, -1, 1}, dc = {1, -1, 0, 0};
		int answer = -1;
		for (int turn = 1; turn <= 1000 && answer < 0; turn++) {
			for (int i = 0; i < K && answer < 0; i++) {
				int cr = r[i], cc = c[i];
				if (map[cr + dr[d[i]]][cc + dc[d[i]]] == 2) d[i] ^= 1;
				int nr = cr + dr[d[i]], nc = cc + dc[d[i]];
				if (map[nr][nc] == 2) continue;
				int at = on[cr][cc].indexOf('0' + i);
				StringBuilder moving = new StringBuilder(on[cr][cc].substring(at));
				on[cr][cc] = on[cr][cc].substring(0, at);
				if (map[nr][nc] == 1) moving.reverse();
				on[nr][nc] += moving;
				for (char ch : moving.toString().toCharArray()) {
					r[ch - '0'] = nr;
					c[ch - '0'] = cc;
				}
				if (on[nr][nc].length() >= 4) answer = turn;
			}
		}
		System.out.println(answer);
	}
}
