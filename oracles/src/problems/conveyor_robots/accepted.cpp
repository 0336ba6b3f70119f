// Robots on a Conveyor Belt: two arrays by position, both shifted in every step.
#include <cstdio>

int n, k;
int life[200];
bool robot[200];

void turn() {
    int last = life[2 * n - 1];
    bool carried = robot[2 * n - 1];
    for (int i = 2 * n - 1; i > 0; i--) {
        life[i] = life[i - 1];
        robot[i] = robot[i - 1];
    }
    life[0] = last;
    robot[0] = carried;
    robot[n - 1] = false;  // rode to the end
}

void walk() {
    for (int i = n - 2; i >= 0; i--) {
        if (!robot[i] || robot[i + 1] || life[i + 1] < 1) continue;
        robot[i] = false;
        robot[i + 1] = true;
        life[i + 1]--;
    }
    robot[n - 1] = false;  // walked to the end
}

void load() {
    if (!robot[0] && life[0] > 0) {
        robot[0] = true;
        life[0]--;
    }
}

int worn() {
    int count = 0;
    for (int i = 0; i < 2 * n; i++)
        if (life[i] <= 0) count++;
    return count;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < 2 * n; i++) scanf("%d", &life[i]);
    int step = 0;
    while (worn() < k) {
        step++;
        turn();
        walk();
        load();
    }
    printf("%d\n", step);
}
