import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws Exception {
        in.nextToken();
        return (int) in.nval;
    }

    static class Shark {
        int speed, size, sign;
        boolean vertical;
    }

    public static void main(String[] args) throws Exception {
        int R = next(), C = next(), M = next();
        Shark[][] pool = new Shark[R][C];
        for (int i = 0; i < M; i++) {
            Shark s = new Shark();
            pool[next() - 1][next() - 1] = s;
            s.speed = next();
            int d = next();
            s.vertical = d <= 2;
            s.sign = (d == 1 || d == 4) ? -1 : 1;
            s.size = next();
        }
        int sum = 0;
        for (int king = 0; king < C; king++) {
            for (int r = 0; r < R; r++) {
                Shark s = pool[r][king];
                if (s != null) {
                    sum += s.size;
                    pool[r][king] = null;
                    if (!s.vertical) break;
                }
            }
            Shark[][] copy = new Shark[R][C];
            for (int r = 0; r < R; r++) {
                for (int c = 0; c < C; c++) {
                    Shark s = pool[r][c];
                    if (s == null) continue;
                    int last = (s.vertical ? R : C) - 1;
                    int p = Math.floorMod((s.vertical ? r : c) + s.sign * s.speed, 2 * last);
                    if (p > last) {
                        p = 2 * last - p;
                        s.sign = -s.sign;
                    }
                    int nr = s.vertical ? p : r, nc = s.vertical ? c : p;
                    if (copy[nr][nc] == null || copy[nr][nc].size < s.size) copy[nr][nc] = s;
                }
            }
            pool = copy;
        }
        System.out.println(sum);
    }
}
