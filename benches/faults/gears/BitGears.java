import java.util.Scanner;

public class Main {
    static int bit(int gear, int tooth) {
        return gear >> (7 - tooth) & 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] w = new int[4];
        for (int i = 0; i < 4; i++) w[i] = Integer.parseInt(in.next(), 2);
        for (int k = in.nextInt(); k > 0; k--) {
            int g = in.nextInt() - 1, d = in.nextInt();
            int lo = g, hi = g;
            while (lo > 0 && bit(w[lo], 6) != bit(w[lo - 1], 2)) lo--;
            while (hi < 3 && bit(w[hi], 2) != bit(w[hi + 1], 6)) hi++;
            for (int i = lo; i <= hi; i++) {
                boolean clockwise = ((i + g) % 2 == 0) == (d == 1);
                if (clockwise) w[i] = w[i] >> 1 | (w[i] & 1) << 7;
                else w[i] = (w[i] << 1 & 255) | w[i] >> 6;
            }
        }
        int score = 0;
        for (int i = 0; i < 4; i++) score += bit(w[i], 0) << i;
        System.out.println(score);
    }
}
