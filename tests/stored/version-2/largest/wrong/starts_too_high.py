"""The best so far starts too high."""

import sys

print(max(int(sys.argv[1]) if sys.argv[1:] else 0, *map(int, input().split())))
