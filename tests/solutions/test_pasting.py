"""The scripts in a submission box, on every interpreter from 3.6 that is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import PROBLEMS, ROOT, sample, script, solve

CALLS = {
    "foraging": "print(Solution().competitiveForaging(sys.stdin.read().split()))",
    "lucky_pick": "print('\\n'.join(amount_value(sys.stdin.read().split()[1:])))",
    "princess": "w = sys.stdin.read().split(); print(nextMove(*map(int, w[:3]), w[3:]))",
}
ABOVE = "import sys\nfrom math import *\nsite_code = 1\n"


def interpreters():
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv")) / "versions"
    found = [
        sys.executable,
        shutil.which("pypy3"),
        *map(str, sorted(versions.glob("*/bin/python"))),
    ]
    probe = "import sys; sys.exit(sys.version_info < (3, 6))"
    return [python for python in found if python and not subprocess.call([python, "-c", probe])]


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("python", interpreters())
def test_pasted_below_other_code(name, python, program):
    source = script(name).read_text(encoding="ascii")
    whole = program(ABOVE + source)
    typed = (ROOT / "tests/inputs" / name / "typed").glob("*.in")
    for case in [*typed, *(ROOT / "testcases" / name).glob("hard/*-1.in")]:
        done = solve(name, case.read_bytes(), python, whole)
        assert done.stdout == case.with_suffix(".ans").read_bytes(), (case, done.stderr)
    assert solve(name, b"\xff\x00\x01", python, whole).stderr.count(b"\n") == 1
    functions = program(ABOVE + source.partition("if __name__")[0] + CALLS[name])
    assert solve(name, sample(name, 2), python, functions).stdout.decode() == sample(name, 2, "ans")
