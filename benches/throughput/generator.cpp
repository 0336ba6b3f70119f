// Prints a small Snake input for the seed in the first argument.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <set>
#include <utility>

int main(int, char **argv) {
    std::mt19937_64 random(std::strtoull(argv[1], nullptr, 10));
    auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };

    int side = between(2, 8);
    std::set<std::pair<int, int>> apples;
    for (int tries = between(0, 6); tries > 0; tries--) apples.insert({between(1, side), between(1, side)});
    apples.erase({1, 1});
    std::printf("%d\n%zu\n", side, apples.size());
    for (auto [row, column] : apples) std::printf("%d %d\n", row, column);

    int turns = between(1, 8), second = 0;
    std::printf("%d\n", turns);
    while (turns--) {
        second += between(1, 3);
        std::printf("%d %c\n", second, "LD"[between(0, 1)]);
    }
}
