import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        long l = Long.parseLong(br.readLine().trim());
        int n = Integer.parseInt(br.readLine().trim());
        List<long[]> legs = new ArrayList<>();
        long x = 0, y = 0, time = 0;
        int dir = 0; // 0 오른쪽, 1 아래, 2 왼쪽, 3 위
        for (int i = 0; ; i++) {
            String[] cmd = i < n ? br.readLine().trim().split(" ") : new String[] {"999999999", "R"};
            long t = Long.parseLong(cmd[0]);
            long safe;
            if (dir == 0) safe = l - x;
            else if (dir == 1) safe = l + y;
            else if (dir == 2) safe = l + x - 1;
            else safe = l - y;
            for (long[] s : legs) {
                boolean inRow = s[2] <= y && y <= s[3], inCol = s[0] <= x && x <= s[1];
                if (dir == 0 && inRow && s[0] > x) safe = Math.min(safe, s[0] - x - 1);
                if (dir == 1 && inCol && s[3] < y) safe = Math.min(safe, y - s[3] - 1);
                if (dir == 2 && inRow && s[1] < x) safe = Math.min(safe, x - s[1] - 1);
                if (dir == 3 && inCol && s[2] > y) safe = Math.min(safe, s[2] - y - 1);
            }
            if (t > safe) {
                System.out.println(time + safe + 1);
                return;
            }
            long nx = x + (dir == 0 ? t : dir == 2 ? -t : 0);
            long ny = y + (dir == 3 ? t : dir == 1 ? -t : 0);
            legs.add(new long[] {Math.min(x, nx), Math.max(x, nx), Math.min(y, ny), Math.max(y, ny)});
            x = nx;
            y = ny;
            time += t;
            dir = (dir + (cmd[1].equals("R") ? 1 : 3)) % 4;
        }
    }
}
