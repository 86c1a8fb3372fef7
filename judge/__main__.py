"""Entry point. Any Python can parse this file, so that an old one gets a clear message."""

import sys

if sys.version_info < (3, 11):
    found = sys.version.split()[0]
    sys.stderr.write("error: the judge needs Python 3.11 or newer, but this is " + found + "\n")
    sys.stderr.write("With make, name a newer one: make judge PYTHON=python3.11\n")
    sys.exit(2)

from .cli import main

sys.exit(main())
