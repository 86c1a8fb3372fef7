"""Only the first number is looked at."""

print(input().split()[0])
