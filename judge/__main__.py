"""Entry point. Any Python can parse this file, so that an old one gets a clear message."""

import os
import sys

if sys.version_info < (3, 11):
    found = sys.version.split()[0]
    sys.stderr.write("error: the judge needs Python 3.11 or newer, but this is " + found + "\n")
    sys.stderr.write("With make, name a newer one: make judge PYTHON=python3.11\n")
    sys.exit(2)

# Python searches the current folder first, where a user may keep a heapq.py or a random.py.
try:
    here = os.path.realpath(".")
except OSError:
    sys.stderr.write("error: the current folder no longer exists\n")
    sys.exit(2)
sys.path[:] = [folder for folder in sys.path if folder and os.path.realpath(folder) != here]

from .cli import main

sys.exit(main())
