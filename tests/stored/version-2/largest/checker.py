import sys
from pathlib import Path

output, answer = (Path(path).read_text().split() for path in sys.argv[2:])
sys.exit(0 if output == answer else "not the largest")
