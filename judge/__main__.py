"""Entry point. Any Python can parse this file, so that an old one gets a clear message."""

import gc
import os
import sys

if sys.version_info < (3, 11):
    sys.stderr.write("error: the judge needs Python 3.11 or newer: make judge PYTHON=python3.11\n")
    sys.exit(2)

if not __package__:  # it was started as a folder or a file, so its imports cannot work
    import shlex

    checkout, name = os.path.split(os.path.dirname(os.path.abspath(__file__)))
    call = shlex.join([sys.executable, "-m", name] + (sys.argv[1:] or ["run"]))
    setting = "PYTHONPATH=" + shlex.quote(checkout)
    sys.stderr.write("error: start the judge as a module: %s %s\n" % (setting, call))
    sys.exit(2)

# Python searches the current folder first, where a user may keep a heapq.py or a random.py.
try:  # noqa: SIM105
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.getcwd()]
except FileNotFoundError:  # it was deleted, which is reported once a call needs it
    pass

# What is imported lives to the end, so no collection need walk over it, now or later.
gc.disable()
from .cli import main

gc.freeze()
gc.enable()
sys.exit(main())
