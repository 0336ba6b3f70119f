import java.util.*;

public class Main {
    static int n, k;
    static int[][] color, horse;
    static Deque<Integer>[][] cell;
    static int[] dr = {0, 0, -1, 1}, dc = {1, -1, 0, 0};

    static boolean isBlue(int r, int c) {
        if (r < 1 || r > n) return true;
        if (c < 1 || c >= n) return true;
        return color[r][c] == 2;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        k = sc.nextInt();
        color = new int[n + 1][n + 1];
        cell = new ArrayDeque[n + 1][n + 1];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                color[i][j] = sc.nextInt();
                cell[i][j] = new ArrayDeque<>();
            }
        horse = new int[k][];
        for (int i = 0; i < k; i++) {
            horse[i] = new int[] {sc.nextInt(), sc.nextInt(), sc.nextInt() - 1};
            cell[horse[i][0]][horse[i][1]].add(i);
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int i = 0; i < k; i++) {
                int[] h = horse[i];
                Deque<Integer> from = cell[h[0]][h[1]];
                if (from.peekFirst() != i) continue;
                if (isBlue(h[0] + dr[h[2]], h[1] + dc[h[2]])) h[2] ^= 1;
                int r = h[0] + dr[h[2]], c = h[1] + dc[h[2]];
                if (isBlue(r, c)) continue;
                while (!from.isEmpty()) {
                    int id = color[r][c] == 1 ? from.pollLast() : from.pollFirst();
                    horse[id][0] = r;
                    horse[id][1] = c;
                    cell[r][c].addLast(id);
                }
                if (cell[r][c].size() >= 4) {
                    System.out.println(turn);
                    return;
                }
            }
        }
        System.out.println(-1);
    }
}
