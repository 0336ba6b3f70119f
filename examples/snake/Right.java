// Snake (3190): the body is a queue of cells, from the tail to the head.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.StringTokenizer;

public class Right {
    static final int EMPTY = 0, APPLE = 1, BODY = 2;
    static final int[] DR = {0, 1, 0, -1}; // right, down, left, up
    static final int[] DC = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n + 1][n + 1];
        int k = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < k; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int row = Integer.parseInt(line.nextToken());
            int col = Integer.parseInt(line.nextToken());
            board[row][col] = APPLE;
        }
        Map<Integer, Integer> turns = new HashMap<>();
        int l = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < l; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int x = Integer.parseInt(line.nextToken());
            turns.put(x, line.nextToken().equals("D") ? 1 : 3);
        }

        Queue<int[]> body = new ArrayDeque<>();
        int r = 1, c = 1, d = 0, second = 0;
        body.add(new int[] {r, c});
        board[r][c] = BODY;
        while (true) {
            second++;
            r += DR[d];
            c += DC[d];
            if (r < 1 || r > n || c < 1 || c > n || board[r][c] == BODY) break;
            if (board[r][c] != APPLE) {
                int[] tail = body.poll();
                board[tail[0]][tail[1]] = EMPTY;
            }
            board[r][c] = BODY;
            body.add(new int[] {r, c});
            d = (d + turns.getOrDefault(second, 0)) % 4;
        }
        System.out.println(second);
    }
}
