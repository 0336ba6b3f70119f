"""The reference of a problem of one's own: the sum of two numbers."""

print(sum(map(int, input().split())))
