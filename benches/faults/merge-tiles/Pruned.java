import java.io.*;
import java.util.*;

public class Main {
	static int N, answer;

	static int[][] push(int[][] src, int d) {
		int[][] dst = new int[N][N];
		for (int i = 0; i < N; i++) {
			LinkedList<Integer> q = new LinkedList<>();
			for (int j = 0; j < N; j++) {
				int k = d < 2 ? j : N - 1 - j;
				int v = d % 2 == 0 ? src[i][k] : src[k][i];
				if (v > 0) q.add(v);
			}
			for (int j = 0; !q.isEmpty(); j++) {
				int v = q.poll();
				if (!q.isEmpty() && q.peek() == v) v += q.poll();
				answer = Math.max(answer, v);
				int k = d < 2 ? j : N - 1 - j;
				if (d % 2 == 0) dst[i][k] = v;
				else dst[k][i] = v;
			}
		}
		return dst;
	}

	static void search(int[][] map, int depth, int prev) {
		if (depth == 5) return;
		for (int d = 0; d < 4; d++) {
			if (d == prev) continue;
			search(push(map, d), depth + 1, d);
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		int[][] map = new int[N][];
		for (int i = 0; i < N; i++)
			map[i] = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
		search(map, 0, -1);
		System.out.println(answer);
	}
}
