// Gerrymandering 2: a cell outside district 5 counts for every range that holds it.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, best = 40000;
    std::cin >> n;
    std::vector<int> people(n * n);
    for (int &p : people) std::cin >> p;
    for (int plan = 0; plan < n * n * n * n; plan++) {
        int x = plan % n, y = plan / n % n, d1 = plan / n / n % n + 1, d2 = plan / n / n / n + 1;
        if (x + d1 + d2 >= n || y < d1 || y + d2 >= n) continue;
        std::vector<int> sum(5);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int p = people[r * n + c], along = r + c - x - y, across = r - c - x + y;
                if (along >= 0 && along <= 2 * d2 && across >= 0 && across <= 2 * d1) {
                    sum[4] += p;
                    continue;
                }
                if (r < x + d1 && c <= y) sum[0] += p;
                if (r <= x + d2 && c > y) sum[1] += p;
                if (r >= x + d1 && c < y - d1 + d2) sum[2] += p;
                if (r > x + d2 && c >= y - d1 + d2) sum[3] += p;
            }
        std::sort(sum.begin(), sum.end());
        best = std::min(best, sum[4] - sum[0]);
    }
    std::cout << best << '\n';
}
