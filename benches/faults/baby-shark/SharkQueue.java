import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int r, c, dist;

        Node(int r, int c, int dist) {
            this.r = r;
            this.c = c;
            this.dist = dist;
        }

        @Override
        public int compareTo(Node o) {
            if (dist != o.dist) return dist - o.dist;
            return r != o.r ? r - o.r : c - o.c;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] map = new int[n][n];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        for (int i = 0; i < n * n; i++) {
            int v = sc.nextInt();
            if (v == 9) pq.add(new Node(i / n, i % n, 0));
            else map[i / n][i % n] = v;
        }
        int[] d = {0, 1, 0, -1, 0};
        int size = 2, eaten = 0, time = 0;
        boolean[][] visited = new boolean[n][n];
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (map[cur.r][cur.c] != 0 && map[cur.r][cur.c] < size) {
                map[cur.r][cur.c] = 0;
                time = cur.dist;
                if (++eaten == size) {
                    size++;
                    eaten = 0;
                }
                pq.clear();
            }
            for (int k = 0; k < 4; k++) {
                int r = cur.r + d[k], c = cur.c + d[k + 1];
                if (r < 0 || c < 0 || r >= n || c >= n || visited[r][c] || map[r][c] > size) continue;
                visited[r][c] = true;
                pq.add(new Node(r, c, cur.dist + 1));
            }
        }
        System.out.println(time);
    }
}
