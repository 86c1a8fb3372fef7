"""The scripts in a submission box, on every interpreter from 3.6 that is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import PROBLEMS, ROOT, sample, script, solve

from judge.extras.languages.starters import halves_of

CALLS = {
    "foraging": "print(Solution().competitiveForaging(sys.stdin.read().split()))",
    "lucky_pick": "print('\\n'.join(amount_value(int(input()), sys.stdin.read().split())))",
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
    def output(code, data=None):
        return solve(name, data or sample(name, 2), python, program(ABOVE + code)).stdout.decode()

    source, answer = script(name).read_text(encoding="ascii"), sample(name, 2, "ans")
    reference = ROOT / "testcases" / name / "reference.py"
    plain = reference.read_text(encoding="ascii")
    for typed in ROOT.glob(f"tests/inputs/{name}/typed/*.in"):
        assert output(source, typed.read_bytes()) == typed.with_suffix(".ans").read_text(), typed
    assert output(plain) == answer
    assert output(halves_of(script(name))[0] + CALLS[name]) == answer
    if python == sys.executable:
        assert output(halves_of(reference)[0] + CALLS[name]) == answer
        assert output(source.partition("if __name__")[0] + CALLS[name]) == answer
        assert solve(name, b"\xff\x00\x01", python).stderr.count(b"\n") == 1
