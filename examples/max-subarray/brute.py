"""The largest sum of one or more neighbouring numbers, by trying them all."""

count = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[i:j]) for i in range(count) for j in range(i + 1, count + 1)))
