import sys

n = int(sys.stdin.readline())
a = [[int(x) for x in sys.stdin.readline().split("#")] for _ in range(n)]
best, found = None, []
for i in range(n):
    for j in range(n):
        low = a[i][j]
        for x in (i - 1, i, i + 1):
            for y in (j - 1, j, j + 1):
                if 0 <= x < n and 0 <= y < n:
                    low = min(low, a[x][y])
        if best is None or low > best:
            best, found = low, []
        if low == best:
            found.append((i + 1, j + 1))
for i, j in found:
    print(f"{i}#{j}")
