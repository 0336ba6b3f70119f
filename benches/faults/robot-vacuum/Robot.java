import java.util.Scanner;

class Main {
    static final int[][] DIR = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int y = sc.nextInt(), x = sc.nextInt(), d = sc.nextInt();
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                map[i][j] = sc.nextInt();

        int result = 0, idle = 0;
        outer:
        while (idle < 4) {
            if (map[y][x] == 0) {
                map[y][x] = 2;
                result++;
                idle = 0;
            }
            for (int i = 0; i < 4; i++) {
                d = d == 0 ? 3 : d - 1;
                if (map[y + DIR[d][0]][x + DIR[d][1]] == 0) {
                    y += DIR[d][0];
                    x += DIR[d][1];
                    continue outer;
                }
            }
            // 후진
            y -= DIR[d][0];
            x -= DIR[d][1];
            idle++;
            if (map[y][x] == 1) break;
        }
        System.out.print(result);
    }
}
