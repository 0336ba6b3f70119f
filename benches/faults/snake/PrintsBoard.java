import java.util.*;

public class Main {
    static int[][] map;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static void debug(int time) {
        if (map.length > 12) return;
        System.err.println("time = " + time);
        for (int[] row : map) System.err.println(Arrays.toString(row));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        map = new int[n][n];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) map[sc.nextInt() - 1][sc.nextInt() - 1] = 4;
        Map<Integer, String> turns = new HashMap<>();
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) turns.put(sc.nextInt(), sc.next());

        Deque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {0, 0});
        map[0][0] = 1;
        int dir = 1, time = 0;
        while (true) {
            time++;
            int r = snake.peekLast()[0] + dr[dir];
            int c = snake.peekLast()[1] + dc[dir];
            if (r < 0 || c < 0 || r >= n || c >= n || map[r][c] == 1) break;
            if (map[r][c] != 4) {
                int[] tail = snake.pollFirst();
                map[tail[1]][tail[0]] = 0;
            }
            map[r][c] = 1;
            snake.addLast(new int[] {r, c});
            if (turns.containsKey(time)) dir = (dir + (turns.get(time).equals("D") ? 1 : 3)) % 4;
            debug(time);
        }
        System.out.println(time);
    }
}
