import java.util.*;

public class Main {
    // Each sticker is x, y, z and a colour. Its own axis holds 2 or -2.
    static List<int[]> stickers = new ArrayList<>();
    static final String FACES = "RLBFUD";

    static void reset() {
        stickers.clear();
        for (int f = 0; f < 6; f++)
            for (int i = 0; i < 9; i++) {
                int[] s = new int[4];
                s[f / 2] = f % 2 == 0 ? 2 : -2;
                s[(f / 2 + 1) % 3] = i / 3 - 1;
                s[(f / 2 + 2) % 3] = i % 3 - 1;
                s[3] = "bgorwy".charAt(f);
                stickers.add(s);
            }
    }

    static void turn(int f, int way) {
        int side = f % 2 == 0 ? 1 : -1, a = (f / 2 + 1) % 3, b = (f / 2 + 2) % 3;
        for (int[] s : stickers) {
            if (s[f / 2] * side <= 0) continue;
            int old = s[a];
            s[a] = s[b] * side * way;
            s[b] = -s[a] * side * way;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        for (int t = sc.nextInt(); t > 0; t--) {
            reset();
            for (int n = sc.nextInt(); n > 0; n--) {
                String op = sc.next();
                turn(FACES.indexOf(op.charAt(0)), op.charAt(1) == '+' ? 1 : -1);
            }
            char[][] top = {"???".toCharArray(), "???".toCharArray(), "???".toCharArray()};
            for (int[] s : stickers) if (s[2] == 2) top[1 - s[1]][s[0] + 1] = (char) s[3];
            for (char[] row : top) sb.append(row).append('\n');
        }
        System.out.print(sb);
    }
}
