"""Entry point. Any Python can parse this file, so that an old one gets a clear message."""

import gc
import os
import sys

if sys.version_info < (3, 11):
    sys.stderr.write("error: the judge needs Python 3.11 or newer: make judge PYTHON=python3.11\n")
    sys.exit(2)

# Python searches the current folder first, where a user may keep a heapq.py or a random.py.
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.getcwd()]

from .cli import main

gc.freeze()  # spares every collection, and the exit, a walk over all that was imported
sys.exit(main())
