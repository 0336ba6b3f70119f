"""Wrong wherever the second number is not 0."""

first, second = map(int, input().split())
print(first - second)
