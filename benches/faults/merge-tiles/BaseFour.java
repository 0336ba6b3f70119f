import java.util.Scanner;

public class Main {
    static int n;

    static void tilt(int[] b, int dir) {
        for (int line = 0; line < n; line++) {
            int start = dir == 0 ? line : dir == 1 ? line * n : dir == 2 ? n * (n - 1) + line : line * n + n - 1;
            int step = dir == 0 ? n : dir == 1 ? 1 : dir == 2 ? -n : -1;
            int idx = 0, hold = 0;
            for (int k = 0; k < n; k++) {
                int v = b[start + k * step];
                b[start + k * step] = 0;
                if (v == 0) continue;
                if (v == hold) {
                    b[start + (idx - 1) * step] = v * 2;
                    hold = 0;
                } else {
                    b[start + idx++ * step] = v;
                    hold = v;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[] origin = new int[n * n];
        for (int i = 0; i < n * n; i++) origin[i] = sc.nextInt();
        int max = 0;
        for (int mask = 0; mask < 1024; mask++) {
            int[] b = origin.clone();
            for (int i = 0; i < 5; i++) tilt(b, mask >> (2 * i) & 2);
            for (int v : b) max = Math.max(max, v);
        }
        System.out.println(max);
    }
}
