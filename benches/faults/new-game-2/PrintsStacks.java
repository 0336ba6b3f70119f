import java.util.*;

public class Main {
    static int[] dx = {0, 0, 0, -1, 1};
    static int[] dy = {0, 1, -1, 0, 0};
    static int[] back = {0, 2, 1, 4, 3};

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), k = s.nextInt();
        int[][] color = new int[n][n];
        List<List<List<Integer>>> grid = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            grid.add(new ArrayList<>());
            for (int j = 0; j < n; j++) {
                color[i][j] = s.nextInt();
                grid.get(i).add(new ArrayList<>());
            }
        }
        int[][] p = new int[k + 1][];
        for (int i = 1; i <= k; i++) {
            p[i] = new int[] {s.nextInt() - 1, s.nextInt() - 1, s.nextInt()};
            grid.get(p[i][0]).get(p[i][1]).add(i);
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int i = 1; i <= k; i++) {
                List<Integer> here = grid.get(p[i][0]).get(p[i][1]);
                List<Integer> part = here.subList(here.indexOf(i), here.size());
                for (int attempt = 0; attempt < 2; attempt++) {
                    int x = p[i][0] + dx[p[i][2]], y = p[i][1] + dy[p[i][2]];
                    if (x < 0 || y < 0 || x >= n || y >= n || color[x][y] == 2) {
                        if (attempt == 0) for (int j : here) p[j][2] = back[p[j][2]];
                        continue;
                    }
                    if (color[x][y] == 1) Collections.reverse(part);
                    for (int j : part) { p[j][0] = x; p[j][1] = y; }
                    grid.get(x).get(y).addAll(part);
                    part.clear();
                    if (grid.get(x).get(y).size() >= 4) { System.out.println(turn); return; }
                    break;
                }
                if (turn <= 6) {
                    System.err.println("turn " + turn + ", piece " + i);
                    for (List<List<Integer>> row : grid) System.err.println(row);
                }
            }
        }
        System.out.println(-1);
    }
}
