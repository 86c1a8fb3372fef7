import sys
from pathlib import Path

n, divisor = (int(Path(path).read_text()) for path in sys.argv[1:3])
sys.exit(0 if divisor > 1 and n % divisor == 0 else "not a divisor above 1")
