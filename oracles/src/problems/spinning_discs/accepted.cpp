// Spinning Discs: turn, mark the equal neighbours, and then erase them or move towards the mean.
#include <cstdio>
#include <cstring>

int n, m, t, disc[51][50];
bool marked[51][50];

void turn(int i, int by) {
    int old[50];
    memcpy(old, disc[i], sizeof old);
    for (int j = 0; j < m; j++) disc[i][(j + by) % m] = old[j];
}

bool match(int i, int j, int ni, int nj) {
    if (disc[i][j] != disc[ni][nj]) return false;
    marked[i][j] = marked[ni][nj] = true;
    return true;
}

bool erase() {
    memset(marked, 0, sizeof marked);
    bool found = false;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) {
            if (disc[i][j] == 0) continue;
            found |= match(i, j, i, (j + 1) % m);
            if (i < n) found |= match(i, j, i + 1, j);
        }
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++)
            if (marked[i][j]) disc[i][j] = 0;
    return found;
}

void adjust(int first, int last) {
    int sum = 0, count = 0;
    for (int i = first; i <= last; i++)
        for (int j = 0; j < m; j++) {
            sum += disc[i][j];
            count += disc[i][j] > 0;
        }
    if (count == 0) return;
    double mean = (double)sum / count;
    for (int i = first; i <= last; i++)
        for (int j = 0; j < m; j++) {
            int &number = disc[i][j];
            if (number == 0) continue;
            if (number > mean) number--;
            else if (number < mean) number++;
        }
}

int main() {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &disc[i][j]);
    while (t--) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int i = x; i <= n; i += x) turn(i, d == 0 ? k : m - k);
        if (!erase()) adjust(1, n);
    }
    int total = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) total += disc[i][j];
    printf("%d\n", total);
}
