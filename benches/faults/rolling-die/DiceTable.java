import java.io.*;
import java.util.*;

public class Main {
    // 위, 북, 동, 서, 남, 아래
    static final int[][] NEXT = {{}, {3, 1, 0, 5, 4, 2}, {2, 1, 5, 0, 4, 3}, {4, 0, 2, 3, 5, 1}, {1, 5, 2, 3, 0, 4}};
    static final int[] DR = {0, 0, 0, -1, 1};
    static final int[] DC = {0, 1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] head = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        int n = head[0], m = head[1], r = head[2], c = head[3];
        int[][] map = new int[21][21];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        int[] dice = new int[6];
        StringBuilder sb = new StringBuilder();
        StringTokenizer st = new StringTokenizer(br.readLine());
        while (st.hasMoreTokens()) {
            int op = Integer.parseInt(st.nextToken());
            int nr = r + DR[op];
            int nc = c + DC[op];
            if (nr < 0 || nr >= n) continue;
            if (nc < 0 || nc >= n) continue;
            r = nr;
            c = nc;
            int[] old = dice.clone();
            for (int i = 0; i < 6; i++) dice[i] = old[NEXT[op][i]];
            if (map[r][c] == 0) {
                map[r][c] = dice[5];
            } else {
                dice[5] = map[r][c];
                map[r][c] = 0;
            }
            sb.append(dice[0]).append("\n");
        }
        System.out.print(sb);
    }
}
