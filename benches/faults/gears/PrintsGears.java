import java.io.*;
import java.util.*;

public class Main {
	static int[][] gear = new int[4][8];

	static void rotate(int[] g, int dir) {
		if (dir == 1) {
			int temp = g[7];
			for (int i = 1; i < 8; i++) g[i] = g[i - 1];
			g[0] = temp;
		} else if (dir == -1) {
			int temp = g[0];
			for (int i = 0; i < 7; i++) g[i] = g[i + 1];
			g[7] = temp;
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		for (int i = 0; i < 4; i++) {
			String line = br.readLine();
			for (int j = 0; j < 8; j++) gear[i][j] = line.charAt(j) - '0';
		}
		int k = Integer.parseInt(br.readLine().trim());
		for (int t = 1; t <= k; t++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int idx = Integer.parseInt(st.nextToken()) - 1;
			int[] dirs = new int[4];
			dirs[idx] = Integer.parseInt(st.nextToken());
			for (int i = idx; i > 0 && gear[i][6] != gear[i - 1][2]; i--) dirs[i - 1] = -dirs[i];
			for (int i = idx; i < 3 && gear[i][2] != gear[i + 1][6]; i++) dirs[i + 1] = -dirs[i];
			for (int i = 0; i < 4; i++) rotate(gear[i], dirs[i]);
			System.err.println("#" + t + " " + Arrays.deepToString(gear));
		}
		System.out.println(gear[0][0] + gear[1][0] * 2 + gear[2][0] * 4 + gear[3][0] * 8);
	}
}
