"""Wrong on purpose: it allows the empty range."""

input()
best = current = 0
for number in map(int, input().split()):
    current = max(0, current + number)
    best = max(best, current)
print(best)
